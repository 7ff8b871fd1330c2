#pragma once

// Everything that stands on the table.
#include "art/celebration.hpp"
#include "art/dice.hpp"
#include "art/pegs.hpp"
#include "art/tokens.hpp"
