#pragma once

#include "ui/loop.hpp"

#include <iosfwd>
#include <ostream>

namespace pegs {

/// Prints what happens, a flushed JSON object to a line, by asking the scenes.
class Trace : public ui::Observer {
public:
    explicit Trace(std::ostream& out) : out_(out) {}

    void changed(const ui::Stage& stage) override;
    void said(const ui::Sentence& sentence) override;
    void presented(const ui::Stage& stage, const ui::Page& page) override;
    void settled() override;

private:
    void print(const std::string& line) { out_ << line << '\n' << std::flush; }

    std::ostream& out_;
    std::string screen_;
    int scene_ = 0;
    std::vector<ui::TraceLine> lines_;
};

} // namespace pegs
