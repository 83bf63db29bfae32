"""Best blind play of Stack, exactly, for sets up to double-six.

The unseen tiles are a graph on the numbers, kept as a row of eight bits for each. Graphs that
differ only by renumbering share one table, so double-six has about 80,000 in place of 2**28.

The graph fixes which numbers are open an odd number of times. The other ends are *pairs* of equal
numbers, and a graph's table gives the winning orders of its tiles for each choice of those pairs.
The *code* of a choice has the pairs of each number as a digit, in base lines + 1.
"""

from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from itertools import combinations_with_replacement

cdef extern from "compiler.h":
    ctypedef unsigned long long Orders "uint128"

cdef enum:
    NUMBERS = 7
    LINES = 4
    CHOICES = 210  # of four pairs among seven numbers
    CODES = 78125  # 5 ** 7

MAX_TOP = NUMBERS - 1
MAX_LINES = LINES


cdef inline bint has(uint64_t graph, int a, int b) noexcept:
    return graph >> (8 * a + b) & 1


cdef inline uint64_t edge(int a, int b) noexcept:
    return <uint64_t>1 << (8 * a + b) | <uint64_t>1 << (8 * b + a)


cdef class StackOdds:
    cdef int numbers, lines
    cdef int digit[NUMBERS]
    cdef int choices[LINES + 1]  # for each count of pairs
    cdef unsigned char pairs[LINES + 1][CHOICES][NUMBERS]
    cdef unsigned char place[CODES]  # of a code in its table
    cdef dict tables
    cdef object deadline

    def __init__(self, int top, int lines, deadline):
        if not (0 <= top <= MAX_TOP and 1 <= lines <= MAX_LINES):
            raise ValueError("the top or the number of lines is out of range")
        self.numbers, self.lines, self.tables, self.deadline = top + 1, lines, {}, deadline
        for number in range(top + 1):
            self.digit[number] = int(lines + 1) ** int(number)
        for count in range(lines + 1):
            for at, chosen in enumerate(combinations_with_replacement(range(top + 1), count)):
                self.choices[count] = at + 1
                self.place[sum([self.digit[each] for each in chosen])] = at
                for number in range(top + 1):
                    self.pairs[count][at][number] = chosen.count(number)

    def winning_orders(self, unseen, ends):
        """Count the orders of the unseen tiles that best blind play lays on these ends."""
        cdef uint64_t graph = 0
        cdef int digit[NUMBERS]
        cdef int odd[NUMBERS]
        cdef int number, code = 0
        cdef Orders wins
        unseen, ends = list(unseen), list(ends)
        if not {*ends, *[half for tile in unseen for half in tile]} <= set(range(self.numbers)):
            raise ValueError("a number is not in the set")
        for a, b in unseen:
            graph |= edge(a, b)
        self.find_odd(graph, odd)
        counts = [ends.count(number) for number in range(self.numbers)]
        parities = [odd[number] for number in range(self.numbers)]
        if len(ends) != 2 * self.lines or [count % 2 for count in counts] != parities:
            raise ValueError("play can't leave these ends with these tiles")
        cdef bytes table = self.table(self.renumbered(graph, digit))
        for number in range(self.numbers):
            code += counts[number] // 2 * digit[number]
        wins = entry(table, self.place[code])
        return int(<uint64_t>(wins >> 64)) << 64 | int(<uint64_t>wins)

    cdef int find_odd(self, uint64_t graph, int *odd) noexcept:
        """Mark the numbers that are open an odd number of times, and return how many pairs remain."""
        cdef int a, b, count = 0
        for a in range(self.numbers):
            odd[a] = 0
            for b in range(self.numbers):
                odd[a] ^= a != b and not has(graph, a, b)
            count += odd[a]
        return self.lines - count // 2

    cdef uint64_t renumbered(self, uint64_t graph, int *digit) noexcept:
        """Sort the numbers by a hash of their surroundings, and give the new digit of each."""
        cdef uint64_t keys[NUMBERS]
        cdef uint64_t mixed[NUMBERS]
        cdef int new[NUMBERS]
        cdef int a, b, size = self.numbers
        cdef uint64_t result = 0
        for a in range(size):
            keys[a] = 1 + has(graph, a, a)
        for _ in range(3):
            for a in range(size):
                mixed[a] = (keys[a] ^ keys[a] >> 29) * 0x9E3779B97F4A7C15ULL
                mixed[a] ^= mixed[a] >> 32
            for a in range(size):
                for b in range(size):
                    keys[a] += mixed[b] * has(graph, a, b)
        for a in range(size):
            new[a] = 0
            for b in range(size):
                new[a] += (keys[b] < keys[a]) | (keys[b] == keys[a]) & (b < a)
            digit[a] = self.digit[new[a]]
        for a in range(size):
            for b in range(size):
                result |= <uint64_t>has(graph, a, b) << (8 * new[a] + new[b])
        return result

    cdef bytes table(self, uint64_t graph):
        cdef bytes found = self.tables.get(graph)
        if found is not None:
            return found
        if len(self.tables) % 256 == 0:
            self.deadline.check()
        cdef Orders wins[CHOICES]
        cdef int odd[NUMBERS]
        cdef int a, b, at, count = self.find_odd(graph, odd)
        for at in range(self.choices[count]):
            wins[at] = graph == 0
        for a in range(self.numbers):
            for b in range(a, self.numbers):
                if has(graph, a, b) and (count or a == b or odd[a] or odd[b]):
                    self.add_draw(graph, a, b, odd, count, wins)
        found = self.tables[graph] = (<char *>wins)[: self.choices[count] * sizeof(Orders)]
        return found

    cdef int add_draw(self, uint64_t graph, int a, int b, int *odd, int count, Orders *wins) except -1:
        """Add the winning orders that begin with the tile a-b, laid its better way."""
        cdef int digit[NUMBERS]
        cdef bytes after = self.table(self.renumbered(graph ^ edge(a, b), digit))
        cdef const char *table = after
        cdef int at, number, code
        cdef int on_a = 0 if a == b else odd[b] * digit[b] - (1 - odd[a]) * digit[a]
        cdef int on_b = 0 if a == b else odd[a] * digit[a] - (1 - odd[b]) * digit[b]
        cdef unsigned char *pairs
        cdef Orders first, second
        for at in range(self.choices[count]):
            pairs, code = self.pairs[count][at], 0
            for number in range(self.numbers):
                code += pairs[number] * digit[number]
            first = entry(table, self.place[code + on_a]) if odd[a] or pairs[a] else 0
            second = entry(table, self.place[code + on_b]) if odd[b] or pairs[b] else 0
            wins[at] += first if first > second else second
        return 0


cdef inline Orders entry(const char *table, int at) noexcept:
    cdef Orders wins
    memcpy(&wins, table + at * sizeof(Orders), sizeof(Orders))
    return wins
