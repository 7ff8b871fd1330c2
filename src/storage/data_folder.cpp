#include "storage/data_folder.hpp"
