package rpsls.room;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.room.game.Entrant;
import rpsls.room.game.Phase;
import rpsls.room.game.Scoreboard;
import rpsls.room.game.Standing;
import rpsls.rules.Slugged;
import rpsls.shell.LiveSnapshot;

/**
 * A room as one viewer sees it.
 *
 * @param own the viewer's entrant, if they are in the room
 * @param members those whom the page may name, by number
 * @param pastGames the latest first: all in the lobby, and after a game that game
 */
public record RoomSnapshot(
        Room room,
        PlayerId viewer,
        Optional<Entrant> own,
        Map<Integer, Member> members,
        List<PastGame> pastGames,
        Optional<Pool> pool,
        Instant readAt)
        implements LiveSnapshot {

    private static final int TOP_FEW = 5;

    public enum State implements Slugged {
        LOBBY,
        CHOOSING,
        WAITING,
        OUT,
        WATCHING,
        FINISHED
    }

    @Override
    public Wait awaits() {
        return Wait.FOR_A_MOVE;
    }

    /** When the next of those whom this page minds will count as gone. */
    @Override
    public Instant steadyUntil() {
        Stream<Instant> host = own.isPresent() && !hosting() ? Stream.of(room.hostGoneAt()) : Stream.empty();
        Stream<Instant> listed = roster().stream()
                .flatMap(entrant -> member(entrant.number()).stream())
                .map(Member::awayAt);
        return LiveSnapshot.soonest(Stream.concat(listed, host), readAt);
    }

    public Scoreboard scoreboard() {
        return room.scoreboard();
    }

    public boolean hosting() {
        return room.isHostedBy(viewer);
    }

    public boolean offers(RoomAction action) {
        return action.refusal(room, viewer, own, readAt).isEmpty();
    }

    public State state() {
        return switch (room.phase()) {
            case LOBBY -> State.LOBBY;
            case FINISHED -> State.FINISHED;
            case PLAYING -> own.filter(Entrant::plays).map(this::stateOf).orElse(State.WATCHING);
        };
    }

    /** Whether the page names everyone, as the host's always does. */
    public boolean listsAll() {
        return hosting() || scoreboard().players().size() <= Scoreboard.FEW;
    }

    /** Those whom the page lists, which is all or none. */
    public List<Entrant> roster() {
        return listsAll() ? scoreboard().entrants() : List.of();
    }

    /** Everyone's standing, or in a large room those of the best few and of the viewer. */
    public List<Standing> standings() {
        List<Standing> all = scoreboard().ranking().standings();
        return listsAll()
                ? all
                : IntStream.range(0, all.size())
                        .filter(index -> index < TOP_FEW || isOwn(all.get(index).number()))
                        .mapToObj(all::get)
                        .toList();
    }

    /** What the page calls someone. Anyone who has been removed or forgotten has only their number. */
    public Label label(int number) {
        return member(number).map(Member::label).orElseGet(() -> new Label(number, Optional.empty(), false));
    }

    public boolean isOwn(int number) {
        return own.filter(entrant -> entrant.number() == number).isPresent();
    }

    public boolean hasThrown(int number) {
        return member(number).filter(Member::hasThrown).isPresent();
    }

    /** Whether a fan has cheered in the open round. */
    public boolean hasCheered(int number) {
        return member(number)
                .flatMap(Member::cheeredAt)
                .equals(Optional.of(scoreboard().moment()));
    }

    public boolean isAway(int number) {
        return !isOwn(number)
                && member(number).map(member -> member.isAway(readAt)).orElse(true);
    }

    /** Whether the viewer can remove someone, as the host can anyone but themselves and the maker. */
    public boolean mayRemove(int number) {
        return hosting()
                && member(number)
                        .filter(member -> room.isRunBy(member.player()))
                        .isEmpty();
    }

    public Optional<Duration> timeLeft() {
        return room.deadline().map(deadline -> Duration.between(readAt, deadline));
    }

    /** The one who was picked, once the game is over. */
    public Optional<Label> chosen() {
        return pastGames.stream()
                .findFirst()
                .filter(game -> room.phase() == Phase.FINISHED)
                .map(PastGame::picked);
    }

    /** The numbers of those whom a page names although it does not list everyone. */
    Set<Integer> fewNamed() {
        return Stream.concat(
                        standings().stream().map(Standing::number),
                        scoreboard().inViewOf(own).stream().map(Entrant::number))
                .collect(Collectors.toSet());
    }

    RoomSnapshot naming(Stream<Member> named) {
        Map<Integer, Member> byNumber =
                named.collect(Collectors.toMap(Member::number, member -> member, (one, same) -> one));
        return new RoomSnapshot(room, viewer, own, byNumber, pastGames, pool, readAt);
    }

    private Optional<Member> member(int number) {
        return Optional.ofNullable(members.get(number));
    }

    private State stateOf(Entrant player) {
        if (!player.isIn()) {
            return State.OUT;
        }
        return hasThrown(player.number()) || !scoreboard().throwers().contains(player.number())
                ? State.WAITING
                : State.CHOOSING;
    }
}
