package rpsls.room.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import rpsls.rules.Refusal;
import rpsls.rules.Result;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * A room's game. Each act returns the next game, or the reason why not. It knows its entrants by number, and leaves it to
 * the caller to decide who may ask for what.
 *
 * @param hidden the throws that have been made in the open round, by number
 */
public record RoomGame(Scoreboard scoreboard, Map<Integer, Weapon> hidden) {

    public static final int FEWEST_PLAYERS = 2;
    public static final int MOST_PLAYERS = 100;
    public static final int MOST_TEAMS = 8;

    public RoomGame {
        hidden = Map.copyOf(hidden);
    }

    /** A game with no hidden throw. */
    public RoomGame(Scoreboard scoreboard) {
        this(scoreboard, Map.of());
    }

    /** Takes someone in: for this game if it has not begun, and otherwise for the next. */
    public Result<RoomGame> join(int number) {
        if (scoreboard.entrant(number).isPresent()) {
            return Result.of(this);
        }
        if (scoreboard.entrants().size() >= MOST_PLAYERS) {
            return Result.refused(Refusal.ROOM_FULL);
        }
        Entrant entrant = Entrant.fresh(number, scoreboard.phase() == Phase.LOBBY ? Role.IN : Role.NEXT, 0);
        return showing(scoreboard.with(Stream.concat(scoreboard.entrants().stream(), Stream.of(entrant))
                .toList()));
    }

    public Result<RoomGame> leave(int number) {
        return scoreboard.mayLeave(number) ? showing(scoreboard.without(number)) : Result.refused(Refusal.STALE);
    }

    /** Takes someone out at any time. They may have been the last to be waited for, or the last rival. */
    public Result<RoomGame> remove(int number) {
        if (scoreboard.isVoidWithout(number)) {
            return Result.of(new RoomGame(scoreboard.without(number).nextLobby(Note.NOBODY_PICKED)));
        }
        Scoreboard rest = scoreboard.without(number);
        if (rest.phase() != Phase.PLAYING) {
            return showing(rest);
        }
        Scoreboard next = rest.ranked();
        Map<Integer, Weapon> kept = new HashMap<>(hidden);
        kept.keySet().retainAll(next.throwers());
        return Result.of(new RoomGame(next, kept).revealedIfAllHaveThrown());
    }

    /** Lets go of someone whose player is no more. A game that they play in keeps them, and Reveal throws for them. */
    public Result<RoomGame> abandon(int number) {
        return showing(
                scoreboard.mayLeave(number)
                        ? scoreboard.without(number)
                        : scoreboard.with(scoreboard.entrants().stream()
                                .map(entrant -> entrant.number() == number ? entrant.abandoned() : entrant)
                                .toList()));
    }

    /** Makes one of two numbers that have turned out to be the same player, who has been picked if either has. */
    public Result<RoomGame> unite(int spare, int kept) {
        return showing(scoreboard.with(scoreboard.turns().renumbered(spare, kept)))
                .flatMap(game -> game.abandon(spare));
    }

    /** Begins a game, without those who are away, and gives out the lots. */
    public Result<RoomGame> start(Set<Integer> away, RandomGenerator random) {
        List<Integer> present = scoreboard.presentBut(away);
        if (scoreboard.phase() != Phase.LOBBY || present.size() < FEWEST_PLAYERS) {
            return Result.refused(scoreboard.phase() == Phase.LOBBY ? Refusal.TOO_FEW : Refusal.STALE);
        }
        List<Integer> sittingOut = scoreboard.sittingOut(away);
        List<Integer> byLot = new ArrayList<>(present);
        byLot.removeAll(sittingOut);
        Collections.shuffle(byLot, new Random(random.nextLong()));
        List<Entrant> lineUp = scoreboard.entrants().stream()
                .map(Entrant::number)
                .map(number -> byLot.contains(number)
                        ? Entrant.fresh(number, Role.IN, byLot.indexOf(number))
                        : Entrant.fresh(number, away.contains(number) ? Role.LEFT_OUT : Role.SITS_OUT, 0))
                .toList();
        boolean afresh = !scoreboard.goal().keepsScore() && scoreboard.turns().areUsedUp(present);
        Note note = afresh && scoreboard.takesTurns() ? Note.ALL_IN_AGAIN : Note.NONE;
        return showing(scoreboard.started(lineUp, afresh ? Turns.NONE : scoreboard.turns(), note));
    }

    /** Takes a hidden and final throw. The last one reveals the round. */
    public Result<RoomGame> play(int number, Weapon weapon) {
        if (!scoreboard.throwers().contains(number)) {
            return Result.refused(scoreboard.phase() == Phase.PLAYING ? Refusal.NOT_SEATED : Refusal.NOT_PLAYING);
        }
        if (hidden.containsKey(number)) {
            return Result.refused(Refusal.ALREADY_MOVED);
        }
        if (!scoreboard.setup().variant().allows(weapon)) {
            return Result.refused(Refusal.WEAPON_NOT_IN_PLAY);
        }
        Map<Integer, Weapon> next = new HashMap<>(hidden);
        next.put(number, weapon);
        return Result.of(new RoomGame(scoreboard, next).revealedIfAllHaveThrown());
    }

    /** Reveals the open round, throwing at random for those who have not, so that nobody can stall it. */
    public Result<RoomGame> reveal(RandomGenerator random) {
        if (scoreboard.phase() != Phase.PLAYING) {
            return Result.refused(Refusal.STALE);
        }
        Variant variant = scoreboard.setup().variant();
        List<Integer> awaited = scoreboard.throwers().stream()
                .filter(number -> !hidden.containsKey(number))
                .toList();
        Map<Integer, Weapon> all = new HashMap<>(hidden);
        awaited.forEach(number -> all.put(number, variant.at(random.nextInt(variant.size()))));
        return Result.of(new RoomGame(scoreboard.after(all, Set.copyOf(awaited))));
    }

    /** Ends a game under way with nobody picked. */
    public Result<RoomGame> cancel() {
        return backToLobby(Phase.PLAYING, Note.CANCELLED);
    }

    public Result<RoomGame> again() {
        return backToLobby(Phase.FINISHED, Note.NONE);
    }

    /**
     * Deals a finished game's standings into teams, and after them those who did not play.
     *
     * @param teams 0 takes the teams away again
     * @param away those who get no team, unless they played or had to sit out
     */
    public Result<RoomGame> deal(int teams, Set<Integer> away) {
        if (scoreboard.phase() != Phase.FINISHED) {
            return Result.refused(Refusal.STALE);
        }
        Stream<Entrant> ranked = scoreboard.ranking().standings().stream()
                .flatMap(standing -> scoreboard.entrant(standing.number()).stream());
        Stream<Entrant> others = scoreboard.entrants().stream()
                .filter(entrant ->
                        entrant.role() == Role.SITS_OUT || (!entrant.plays() && !away.contains(entrant.number())));
        List<Integer> all = Stream.concat(ranked, others)
                .filter(entrant -> !entrant.gone())
                .map(Entrant::number)
                .toList();
        return showing(scoreboard.with(scoreboard.ranking().dealt(all, Math.min(teams, all.size()))));
    }

    /** Leaves the throws out, so that no log or exception can give them away. */
    @Override
    public String toString() {
        return scoreboard + " with " + hidden.size() + " hidden throws";
    }

    private Result<RoomGame> backToLobby(Phase from, Note why) {
        return scoreboard.phase() == from
                ? Result.of(new RoomGame(scoreboard.nextLobby(why)))
                : Result.refused(Refusal.STALE);
    }

    private RoomGame revealedIfAllHaveThrown() {
        boolean allHave =
                !hidden.isEmpty() && hidden.size() == scoreboard.throwers().size();
        return allHave ? new RoomGame(scoreboard.after(hidden, Set.of())) : this;
    }

    private Result<RoomGame> showing(Scoreboard next) {
        return Result.of(new RoomGame(next, hidden));
    }
}
