#pragma once

namespace pegs::platform {

/// Makes all threads share one heap, which keeps what is freed for the next picture. Call it before any
/// starts.
void set_up_memory();

/// Hands the system the memory that is no longer used.
void return_free_memory();

} // namespace pegs::platform
