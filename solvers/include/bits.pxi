# Bit sets of up to 128 members.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

cdef extern from "compiler.h" nogil:
    ctypedef unsigned long long uint128
    int lowest_bit(uint64_t bits)
    int leading_zeros(uint64_t bits)
    int bit_count(uint64_t bits)


cdef inline uint128 bit(int index) noexcept nogil:
    return (<uint128>1) << index


cdef inline uint64_t one(int index) noexcept nogil:
    return (<uint64_t>1) << index


cdef inline int pop_lowest(uint128* bits) noexcept nogil:
    """Remove the lowest member of a set that is not empty, and return it."""
    cdef uint64_t low = <uint64_t>bits[0], high = <uint64_t>(bits[0] >> 64)
    bits[0] &= bits[0] - 1
    return lowest_bit(low) if low else 64 + lowest_bit(high)


cdef inline int size_of(uint128 bits) noexcept nogil:
    return bit_count(<uint64_t>bits) + bit_count(<uint64_t>(bits >> 64))


cdef inline bint at_most_two(uint32_t bits) noexcept nogil:
    bits &= bits - 1
    return not bits & (bits - 1)


cdef inline object to_int(uint128 value):
    return (<object><uint64_t>(value >> 64)) << 64 | <object><uint64_t>value
