"""The design of books and worksheets. Lengths in this package are in points.

`design` has what was asked for, `typography` sets words, `cards` fills pages with puzzles, and
`pages` has the other kinds of page. `book` makes a book of them, and `worksheets` a worksheet.
"""
