#include "platform/memory.hpp"

#include <malloc.h>

namespace pegs::platform {

#ifdef __GLIBC__

// Fresh memory costs a page fault for every 4 kB, which takes longer than painting it.
void set_up_memory() {
    constexpr int largest_picture = 32 << 20;
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, largest_picture);
    mallopt(M_TRIM_THRESHOLD, largest_picture);
}

void return_free_memory() {
    malloc_trim(0);
}

#else

void set_up_memory() {}
void return_free_memory() {}

#endif

} // namespace pegs::platform
