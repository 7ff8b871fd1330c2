#pragma once

#include "rules/game.hpp"

#include <any>
#include <memory>

namespace pegs {

/// A position of any `DiceGame`. It is a value, like the game that it holds.
class AnyGame {
public:
    template <class Game>
    requires(!std::same_as<Game, AnyGame> && DiceGame<Game>) explicit AnyGame(Game game)
        : held_(std::make_unique<Held<Game>>(std::move(game))) {}
    AnyGame(const AnyGame& other) : held_(other.held_->copy()) {}
    AnyGame(AnyGame&&) noexcept = default;
    AnyGame& operator=(AnyGame other) noexcept {
        held_ = std::move(other.held_);
        return *this;
    }
    ~AnyGame() = default;

    /// It must be that game.
    template <DiceGame Game>
    const Game& as() const {
        return static_cast<const Held<Game>&>(*held_).game;
    }

    int players() const { return held_->players(); }
    int round() const { return held_->round(); }
    int to_move() const { return held_->to_move(); }
    bool over() const { return held_->over(); }
    std::vector<int> winners() const { return held_->winners(); }
    std::vector<Dice> dice_on_offer() const { return held_->dice_on_offer(); }
    std::vector<int> picks() const { return held_->picks(); }
    std::optional<Refusal> check(const Move& move) const { return held_->check(move); }
    /// Returns the game's own `Event`.
    std::any apply(const Move& move) { return held_->apply(move); }

private:
    struct Holder {
        virtual ~Holder() = default;
        virtual std::unique_ptr<Holder> copy() const = 0;
        virtual int players() const = 0;
        virtual int round() const = 0;
        virtual int to_move() const = 0;
        virtual bool over() const = 0;
        virtual std::vector<int> winners() const = 0;
        virtual std::vector<Dice> dice_on_offer() const = 0;
        virtual std::vector<int> picks() const = 0;
        virtual std::optional<Refusal> check(const Move& move) const = 0;
        virtual std::any apply(const Move& move) = 0;
    };

    template <class Game>
    struct Held final : Holder {
        explicit Held(Game held) : game(std::move(held)) {}
        std::unique_ptr<Holder> copy() const override { return std::make_unique<Held>(game); }
        int players() const override { return game.players(); }
        int round() const override { return game.round(); }
        int to_move() const override { return game.to_move(); }
        bool over() const override { return game.over(); }
        std::vector<int> winners() const override { return game.winners(); }
        std::vector<Dice> dice_on_offer() const override { return game.dice_on_offer(); }
        std::vector<int> picks() const override { return game.picks(); }
        std::optional<Refusal> check(const Move& move) const override { return game.check(move); }
        std::any apply(const Move& move) override { return game.apply(move); }

        Game game;
    };

    std::unique_ptr<Holder> held_;
};

class GameInfo;

/// The rules of any one game. Only that game's own code looks inside.
class AnyRules {
public:
    template <DiceGame Game>
    static AnyRules of(const GameInfo& game, typename Game::Rules rules) {
        using Rules = typename Game::Rules;
        AnyRules any(game, std::move(rules));
        any.equal_ = [](const AnyRules& one, const AnyRules& other) {
            return one.as<Rules>() == other.as<Rules>();
        };
        any.start_ = [](const AnyRules& self, int players, int first) {
            return AnyGame(Game(self.as<Rules>(), players, first));
        };
        return any;
    }

    const GameInfo& game() const { return *game_; }
    template <class Rules>
    const Rules& as() const {
        return std::any_cast<const Rules&>(rules_);
    }
    template <class Rules>
    Rules& as() {
        return std::any_cast<Rules&>(rules_);
    }

    AnyGame start(int players, int first = 0) const { return start_(*this, players, first); }
    bool operator==(const AnyRules& other) const { return game_ == other.game_ && equal_(*this, other); }

private:
    AnyRules(const GameInfo& game, std::any rules) : game_(&game), rules_(std::move(rules)) {}

    const GameInfo* game_;
    std::any rules_;
    bool (*equal_)(const AnyRules&, const AnyRules&) = nullptr;
    AnyGame (*start_)(const AnyRules&, int, int) = nullptr;
};

} // namespace pegs
