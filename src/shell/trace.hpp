#pragma once

#include "ui/loop.hpp"

#include <iosfwd>

namespace pegs {

/// Prints what happens, a flushed JSON object to a line, by asking the scenes.
class Trace : public ui::Observer {
public:
    explicit Trace(std::ostream& out) : out_(out) {}

    void changed(const ui::Stage& stage) override;
    void presented(const ui::Stage& stage, const ui::Page& page) override;
    void settled() override;

private:
    void print(const std::string& line);

    std::ostream& out_;
    std::string screen_;
    int scene_ = 0;
    std::vector<ui::TraceLine> lines_;
};

} // namespace pegs
