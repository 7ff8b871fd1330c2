#include "platform/sdl/memory.hpp"

#include <cstdlib>

#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>

namespace pegs::platform {

#ifdef __GLIBC__

// Fresh memory costs a page fault for every 4 kB, which takes longer than painting it.
void set_up_memory() {
    constexpr int largest_picture = 32 << 20;
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, largest_picture);
    mallopt(M_TRIM_THRESHOLD, largest_picture);

    // The first frame is painted in huge pages, where the system has them.
    constexpr std::size_t huge_page = 2 << 20;
    constexpr std::size_t first_frame = 12 * huge_page;
    if (void* room = std::aligned_alloc(huge_page, first_frame)) {
        madvise(room, first_frame, MADV_HUGEPAGE);
        std::free(room);
    }
}

void return_free_memory() {
    // Otherwise the system would join the heap into huge pages again, gaps and all.
    prctl(PR_SET_THP_DISABLE, 1L, 0L, 0L, 0L);
    malloc_trim(0);
}

#else

void set_up_memory() {}
void return_free_memory() {}

#endif

} // namespace pegs::platform
