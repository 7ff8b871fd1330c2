#include "storage/files.hpp"
