#include "support/failing_disk.hpp"

#include <sys/types.h>

#include <cerrno>
#include <cstddef>

namespace pegs::test {
namespace {

thread_local FailingDisk* disk_in_use = nullptr;

bool disk_fails() {
    return disk_in_use != nullptr && disk_in_use->fails();
}

} // namespace

FailingDisk::FailingDisk(int first, int count) : first_(first), count_(count) {
    disk_in_use = this;
}

FailingDisk::~FailingDisk() {
    disk_in_use = nullptr;
}

bool FailingDisk::fails() {
    const int since_first = calls_++ - first_;
    errno = ENOSPC;
    return since_first >= 0 && since_first < count_;
}

ssize_t real_write(int file, const void* bytes, std::size_t count) asm("__real_write");
ssize_t failing_write(int file, const void* bytes, std::size_t count) asm("__wrap_write");
int real_fsync(int file) asm("__real_fsync");
int failing_fsync(int file) asm("__wrap_fsync");
int real_rename(const char* from, const char* to) asm("__real_rename");
int failing_rename(const char* from, const char* to) asm("__wrap_rename");
int real_remove(const char* file) asm("__real_remove");
int failing_remove(const char* file) asm("__wrap_remove");

// Long writes are cut short too, so that a disk can fill up in the middle of a file.
ssize_t failing_write(int file, const void* bytes, std::size_t count) {
    constexpr std::size_t piece = 1000;
    return disk_fails() ? -1
                        : real_write(file, bytes, disk_in_use != nullptr && count > piece ? piece : count);
}

int failing_fsync(int file) {
    return disk_fails() ? -1 : real_fsync(file);
}

int failing_rename(const char* from, const char* to) {
    return disk_fails() ? -1 : real_rename(from, to);
}

int failing_remove(const char* file) {
    return disk_fails() ? -1 : real_remove(file);
}

} // namespace pegs::test
