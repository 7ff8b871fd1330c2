#include "support/failing_disk.hpp"

#include <cstddef>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/types.h>

#include <cerrno>
#endif

namespace pegs::test {
namespace {

thread_local FailingDisk* disk_in_use = nullptr;

bool disk_fails() {
#ifdef _WIN32
    SetLastError(ERROR_DISK_FULL);
#else
    errno = ENOSPC;
#endif
    return disk_in_use != nullptr && disk_in_use->fails();
}

/// Long writes are cut short too, so that a disk can fill up in the middle of a file.
template <class Count>
Count cut_short(Count count) {
    constexpr Count piece = 1000;
    return disk_in_use != nullptr && count > piece ? piece : count;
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
    return since_first >= 0 && since_first < count_;
}

#ifdef _WIN32
// A call to a DLL goes through a pointer, and it is that which the linker replaces.
#define PEGS_WRAP(name, ...)                                                                                 \
    extern decltype(&name) real_##name asm("__real___imp_" #name);                                           \
    decltype(&name) failing_##name asm("__wrap___imp_" #name) = __VA_ARGS__

PEGS_WRAP(WriteFile, [](HANDLE file, LPCVOID bytes, DWORD count, LPDWORD written, LPOVERLAPPED place) {
    return disk_fails() ? FALSE : real_WriteFile(file, bytes, cut_short(count), written, place);
});
PEGS_WRAP(FlushFileBuffers, [](HANDLE file) { return disk_fails() ? FALSE : real_FlushFileBuffers(file); });
PEGS_WRAP(SetFileInformationByHandle,
          [](HANDLE file, FILE_INFO_BY_HANDLE_CLASS kind, LPVOID facts, DWORD size) {
              return disk_fails() ? FALSE : real_SetFileInformationByHandle(file, kind, facts, size);
          });
PEGS_WRAP(DeleteFileW, [](LPCWSTR file) { return disk_fails() ? FALSE : real_DeleteFileW(file); });
#else
ssize_t real_write(int file, const void* bytes, std::size_t count) asm("__real_write");
ssize_t failing_write(int file, const void* bytes, std::size_t count) asm("__wrap_write");
int real_fsync(int file) asm("__real_fsync");
int failing_fsync(int file) asm("__wrap_fsync");
int real_rename(const char* from, const char* to) asm("__real_rename");
int failing_rename(const char* from, const char* to) asm("__wrap_rename");
int real_remove(const char* file) asm("__real_remove");
int failing_remove(const char* file) asm("__wrap_remove");

ssize_t failing_write(int file, const void* bytes, std::size_t count) {
    return disk_fails() ? -1 : real_write(file, bytes, cut_short(count));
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
#endif

} // namespace pegs::test
