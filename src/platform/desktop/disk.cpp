#include "base/disk.hpp"

// A real disk is always current, whatever the system.
namespace pegs {

void disk::when_current(const std::function<void()>& work) {
    work();
}

bool disk::busy() {
    return false;
}

} // namespace pegs
