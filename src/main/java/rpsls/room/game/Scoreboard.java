package rpsls.room.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import rpsls.rules.Melee;
import rpsls.rules.Outcome;
import rpsls.rules.Weapon;

/**
 * All of a {@link RoomGame} that anyone may see, which is everything but the throws of the open round.
 *
 * @param game counts the room's games, from 1
 * @param entrants in the order of joining
 */
public record Scoreboard(
        Setup setup,
        int game,
        Phase phase,
        List<Entrant> entrants,
        LastRound last,
        Ranking ranking,
        Turns turns,
        Note note) {

    /** Up to so many names fit on a phone. */
    public static final int FEW = 12;

    /** A new room's, with nobody in it. */
    public static Scoreboard empty(Setup setup) {
        return new Scoreboard(setup, 1, Phase.LOBBY, List.of(), LastRound.NONE, Ranking.NONE, Turns.NONE, Note.NONE);
    }

    public Goal goal() {
        return setup.goal();
    }

    /** How many rounds have been revealed. */
    public int rounds() {
        return last.number();
    }

    public Moment moment() {
        return new Moment(game, rounds());
    }

    public Optional<Entrant> entrant(int number) {
        return entrants.stream().filter(entrant -> entrant.number() == number).findFirst();
    }

    /** Those who have a part in this game. */
    public List<Entrant> players() {
        return entrants.stream().filter(Entrant::plays).toList();
    }

    public List<Entrant> stillIn() {
        return entrants.stream().filter(Entrant::isIn).toList();
    }

    /** Who throws against whom in the open round, if there is one. */
    public List<List<Entrant>> groups() {
        return phase == Phase.PLAYING ? goal().rules().groups(stillIn()) : List.of();
    }

    /** The numbers of those who throw in the open round, whether or not they have yet. */
    public List<Integer> throwers() {
        return groups().stream().flatMap(List::stream).map(Entrant::number).toList();
    }

    /** The number of the one whom a finished game has picked. In a game for points, that is whoever came first. */
    public Optional<Integer> chosen() {
        List<Standing> standings = ranking.standings();
        return phase == Phase.FINISHED && !standings.isEmpty()
                ? Optional.of(standings
                        .get(goal().picksLast() ? standings.size() - 1 : 0)
                        .number())
                : Optional.empty();
    }

    /** Those whom a viewer's phone names while the game goes on, if the room is too large for it to list everyone. */
    public List<Entrant> inViewOf(Optional<Entrant> viewer) {
        return phase == Phase.PLAYING ? goal().rules().inViewOf(viewer, this) : List.of();
    }

    /** Whether an entrant has gone out of a knockout that goes on, and so can cheer. */
    public boolean isFan(int number) {
        return phase == Phase.PLAYING
                && goal() == Goal.KNOCKOUT
                && entrant(number).filter(entrant -> entrant.role() == Role.OUT).isPresent();
    }

    /** Whether the last round left anyone who threw a weapon in this role. */
    public boolean left(Weapon weapon, Role role) {
        return entrants.stream()
                .anyMatch(entrant -> entrant.role() == role
                        && entrant.throwIn(rounds())
                                .filter(thrown -> thrown.weapon() == weapon)
                                .isPresent());
    }

    /** Who would sit out if a game began now, with some left out for being away. */
    public List<Integer> sittingOut(Set<Integer> away) {
        return takesTurns() ? turns.sittingOut(presentBut(away)) : List.of();
    }

    /** Whether an entrant may go. Nobody leaves a game that they play in, which would let them dodge being picked. */
    public boolean mayLeave(int number) {
        return entrant(number)
                .filter(entrant -> phase == Phase.LOBBY || !entrant.plays())
                .isPresent();
    }

    /** Whether removing an entrant would end the game with nobody picked: nobody loses, or wins, without a throw. */
    public boolean isVoidWithout(int number) {
        boolean leavesOne =
                stillIn().stream().filter(entrant -> entrant.number() != number).count() < RoomGame.FEWEST_PLAYERS;
        return phase == Phase.PLAYING && leavesOne && (rounds() == 0 || goal().picksLast());
    }

    boolean takesTurns() {
        return setup.takesTurns() && !goal().keepsScore();
    }

    List<Integer> presentBut(Set<Integer> away) {
        return entrants.stream()
                .map(Entrant::number)
                .filter(number -> !away.contains(number))
                .toList();
    }

    Scoreboard with(List<Entrant> next) {
        return new Scoreboard(setup, game, phase, next, last, ranking, turns, note);
    }

    Scoreboard with(Ranking next) {
        return new Scoreboard(setup, game, phase, entrants, last, next, turns, note);
    }

    Scoreboard with(Turns next) {
        return new Scoreboard(setup, game, phase, entrants, last, ranking, next, note);
    }

    Scoreboard without(int number) {
        return with(
                entrants.stream().filter(entrant -> entrant.number() != number).toList());
    }

    /** The game once its entrants have their roles and lots. */
    Scoreboard started(List<Entrant> lineUp, Turns next, Note why) {
        return new Scoreboard(setup, game, Phase.PLAYING, lineUp, last, ranking, next, why);
    }

    /** The game after one more round, in which each group's throws meet. There is a throw for each of the throwers. */
    Scoreboard after(Map<Integer, Weapon> thrown, Set<Integer> atRandom) {
        int round = rounds() + 1;
        UnaryOperator<Entrant> fate = goal().rules().fate(this);
        Map<Integer, Entrant> played = new HashMap<>();
        for (List<Entrant> group : groups()) {
            Melee melee = Melee.of(
                    group.stream().map(entrant -> thrown.get(entrant.number())).toList());
            for (Entrant entrant : group) {
                Weapon weapon = Objects.requireNonNull(thrown.get(entrant.number()));
                LastThrow own = new LastThrow(
                        round,
                        weapon,
                        melee.count(weapon, Outcome.WIN),
                        melee.count(weapon, Outcome.LOSS),
                        atRandom.contains(entrant.number()));
                played.put(entrant.number(), fate.apply(entrant.threw(own)));
            }
        }
        List<Entrant> next = entrants.stream()
                .map(entrant -> played.getOrDefault(entrant.number(), entrant))
                .toList();
        LastRound revealed = new LastRound(round, Melee.of(thrown.values()), atRandom.size());
        return new Scoreboard(setup, game, phase, next, revealed, ranking, turns, Note.NONE).ranked();
    }

    /** Ends a game under way if it is decided, and brings its standings up to date. */
    Scoreboard ranked() {
        GoalRules rules = goal().rules();
        if (stillIn().size() >= RoomGame.FEWEST_PLAYERS && !rules.isOver(this)) {
            return rules.keepsScore() && rounds() > 0 ? with(Ranking.of(players(), rules.order(), false)) : this;
        }
        Ranking record = Ranking.of(players(), rules.order(), true);
        Scoreboard over = new Scoreboard(setup, game, Phase.FINISHED, entrants, last, record, turns, note);
        return rules.keepsScore() ? over : over.with(turns.then(over.chosen().orElseThrow()));
    }

    /** The lobby before the next game, with everyone in again. */
    Scoreboard nextLobby(Note why) {
        List<Entrant> all = entrants.stream()
                .filter(entrant -> !entrant.gone())
                .map(entrant -> Entrant.fresh(entrant.number(), Role.IN, 0))
                .toList();
        return new Scoreboard(setup, game + 1, Phase.LOBBY, all, LastRound.NONE, Ranking.NONE, turns, why);
    }
}
