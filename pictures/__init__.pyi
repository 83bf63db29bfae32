from .books.files import Book as Book
from .books.files import make_book as make_book
from .books.options import BookOptions as BookOptions
from .input import Reading as Reading
from .input import read_picture as read_picture
from .output import save as save
from .output import to_svg as to_svg
