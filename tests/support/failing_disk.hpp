#pragma once

namespace pegs::test {

/// While it lives, the calls that write, sync, rename and remove are counted, and some fail as on a full
/// disk. The linker sends those calls here; see CMakeLists.txt.
class FailingDisk {
public:
    /// Fails `count` calls, from number `first` on. The first call is number 0.
    FailingDisk(int first, int count);
    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk();

    bool has_failed() const { return calls_ > first_; }
    /// Counts a call, and says whether it fails.
    bool fails();

private:
    int first_;
    int count_;
    int calls_ = 0;
};

} // namespace pegs::test
