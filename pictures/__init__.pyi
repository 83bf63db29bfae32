from .books.files import Book as Book
from .books.files import make_book as make_book
from .reading import Reading as Reading
from .reading import read_picture as read_picture
from .saving import save as save
from .saving import to_svg as to_svg
