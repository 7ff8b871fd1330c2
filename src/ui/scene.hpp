#pragma once

#include "ui/input.hpp"
#include "ui/page.hpp"

#include <map>

namespace pegs::ui {

/// One line of the trace. It is printed whenever it differs from the last in its place, unless it is empty.
struct TraceLine {
    std::string json;
    std::size_t occasion = 0; ///< Tells apart two happenings that read alike.

    bool operator==(const TraceLine&) const = default;
};

/// One screen or dialog. Its clock runs only while it is on top.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    virtual std::string name() const = 0;
    /// Draws the scene and offers its controls. It may start background work that the picture
    /// needs, but only the controls change a game or a setting.
    virtual void compose(Page& page) = 0;
    /// The scene below shows through a dialog.
    virtual bool is_dialog() const { return false; }
    /// It has its own use for Left and Right, so Up and Down take the focus through every control in turn.
    virtual bool takes_left_and_right() const { return false; }

    /// Offered every key first, unless a field is being typed in. Returns whether it took it.
    virtual bool key(const KeyPressed& /*key*/) { return false; }

    /// A move is still playing out.
    virtual bool busy() const { return false; }
    /// All that the latest move changes is in the picture, celebrations aside.
    virtual bool settled() const { return !busy(); }
    /// The picture changes with time.
    virtual bool animated() const { return !settled(); }
    /// It has characters who stir while they wait, for as long as the stage finds it `lively`.
    virtual bool has_life() const { return false; }

    /// Where the game stands, for a player who asks because they cannot see it. Empty if there is none.
    virtual std::string position() const { return {}; }
    /// What the trace has to tell of it, beside its controls.
    virtual std::vector<TraceLine> trace() const { return {}; }

    Seconds now() const { return now_; }
    void step(Seconds length) {
        now_ += length;
        update();
    }

protected:
    /// For `key`: does what goes with the key, and returns whether anything does.
    static bool act_on(const KeyPressed& input, const std::map<Key, std::function<void()>>& actions) {
        if (actions.contains(input.key)) {
            actions.at(input.key)();
        }
        return actions.contains(input.key);
    }

private:
    virtual void update() {}

    Seconds now_ = 0;
};

} // namespace pegs::ui
