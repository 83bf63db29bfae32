/* Numbered deals, as core/deals.py defines them. */
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t a, b;
} Tile;

static Tile tiles[28]; /* the deal that is being played */
static uint64_t random_state;

static inline uint64_t splitmix64(void) {
    uint64_t z = random_state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

static inline void shuffle(uint64_t number, int top, bool with_doubles) {
    int count = 0;
    for (int a = 0; a <= top; a++)
        for (int b = with_doubles ? a : a + 1; b <= top; b++) tiles[count++] = (Tile){a, b};
    random_state = number;
    for (int i = count - 1; i > 0; i--) {
        int j = (splitmix64() >> 32) * (i + 1) >> 32;
        Tile held = tiles[i];
        tiles[i] = tiles[j];
        tiles[j] = held;
    }
}

/* Give the first tiles of the shuffle their directions. */
static inline void turn(int count) {
    for (int i = 0; i < count; i++)
        if (splitmix64() >> 63) tiles[i] = (Tile){tiles[i].b, tiles[i].a};
}
