package rpsls.room.game;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@link Knockout}'s scoreboard as its pages show it: who meets whom, and who follows whom. */
public final class Bracket {

    /** The most entrants that the chart of the bracket begins with. */
    public static final int CHARTED = 16;

    public record Pair(Entrant one, Entrant other) {

        public List<Entrant> both() {
            return List.of(one, other);
        }

        public boolean has(Entrant entrant) {
            return one.number() == entrant.number() || other.number() == entrant.number();
        }

        public Entrant against(Entrant entrant) {
            return one.number() == entrant.number() ? other : one;
        }

        /** Whether it has yet to be decided. */
        public boolean isOpen() {
            return one.isIn() && other.isIn();
        }
    }

    private final Scoreboard board;
    private final List<Entrant> stillIn;
    private final int width;

    Bracket(Scoreboard board) {
        this.board = board;
        stillIn = board.stillIn();
        width = Knockout.width(stillIn);
    }

    /** The bracket of a knockout that is under way. */
    public static Optional<Bracket> of(Scoreboard board) {
        return Optional.of(board)
                .filter(any -> board.goal() == Goal.KNOCKOUT && board.phase() == Phase.PLAYING)
                .map(Bracket::new);
    }

    /** The pairs that threw in a knockout's last round, even if that was the end of it, unless one of them has since been removed. */
    public static List<Pair> lastRound(Scoreboard board) {
        List<Entrant> threw = board.players().stream()
                .filter(player -> board.goal() == Goal.KNOCKOUT
                        && player.throwIn(board.rounds()).isPresent())
                .toList();
        return threw.size() == board.last().thrown().total() ? asPairs(threw, Knockout.width(threw)) : List.of();
    }

    /** The finalists of a knockout that their last throws have ended, with the champion first. */
    public static Optional<Pair> wonFinal(Scoreboard board) {
        List<Pair> last = board.phase() == Phase.FINISHED ? lastRound(board) : List.of();
        return last.stream()
                .flatMap(pair -> pair.both().stream()
                        .filter(finalist -> winsInTheFinal(finalist) == Knockout.WINS_IN_THE_FINAL)
                        .map(champion -> new Pair(champion, pair.against(champion))))
                .findFirst();
    }

    /** How many this stage has room for: 2 in the final, 4 in the semi-finals, and so on. */
    public int stageSize() {
        return 2 * width;
    }

    /** Whether this stage has room for more than are playing, as only the first can. */
    public boolean hasByes() {
        return board.players().size() < stageSize();
    }

    /** The pairs of this stage, whether or not they are decided. */
    public List<Pair> pairs() {
        int depth = Knockout.depth(width);
        return asPairs(
                board.players().stream()
                        .filter(player -> player.isIn() || player.points() >= depth)
                        .toList(),
                width);
    }

    /** The pair that an entrant throws in, in the open round. */
    public Optional<Pair> openPairOf(Entrant entrant) {
        return openPairs().filter(pair -> pair.has(entrant)).findFirst();
    }

    /** Whom a fan follows: whoever is still in and nearest to them in the bracket, which is their conqueror or that one's. */
    public Entrant championOf(Entrant fan) {
        return Collections.max(
                stillIn, Comparator.comparingInt(entrant -> Integer.numberOfTrailingZeros(entrant.lot() ^ fan.lot())));
    }

    /** Each champion's fans, under the champion's number. */
    public Map<Integer, List<Entrant>> followings() {
        return board.players().stream()
                .filter(player -> !player.isIn())
                .collect(Collectors.groupingBy(fan -> championOf(fan).number()));
    }

    /** The open pair that matters most to a viewer: their own or their champion's, or else the nearest in the bracket. */
    public Optional<Pair> watchedBy(Optional<Entrant> viewer) {
        int lot = followed(viewer).map(Entrant::lot).orElse(0);
        return openPairs()
                .max(Comparator.comparingInt(
                        pair -> Integer.numberOfTrailingZeros(pair.one().lot() ^ lot)));
    }

    /** The pair of the last round that a viewer played in, or else that their champion did, or else that they are watching. */
    public Optional<Pair> lastSeenBy(Optional<Entrant> viewer) {
        List<Pair> last = lastRound(board);
        return Stream.of(viewer, followed(viewer), watchedBy(viewer).map(Pair::one))
                .flatMap(Optional::stream)
                .flatMap(entrant -> last.stream().filter(pair -> pair.has(entrant)))
                .findFirst();
    }

    /** Whether an entrant who waits will meet the winner of a pair in the next stage. */
    public boolean meetsWinnerOf(Entrant waiting, Pair pair) {
        return waiting.isIn()
                && !pair.has(waiting)
                && width > 1
                && (waiting.lot() - pair.one().lot()) % (width / 2) == 0;
    }

    public static int winsInTheFinal(Entrant finalist) {
        return Knockout.winsInTheFinal(finalist);
    }

    /**
     * The bracket from the last {@link #CHARTED} to the winner, as a column for each stage. A slot is empty until it is
     * decided, and stays so for a bye or a removal.
     */
    public List<List<Optional<Entrant>>> chart() {
        int highestLot = board.players().stream().mapToInt(Entrant::lot).max().orElse(1);
        int first = Math.min(CHARTED, 2 * Integer.highestOneBit(Math.max(1, highestLot)));
        return IntStream.iterate(first, slots -> slots >= 1, slots -> slots / 2)
                .mapToObj(slots -> IntStream.range(0, slots)
                        .mapToObj(row -> holderOf(slots, row))
                        .toList())
                .toList();
    }

    /** Those whom a viewer's page names. */
    List<Entrant> inViewOf(Optional<Entrant> viewer) {
        Stream<Entrant> paired = Stream.of(watchedBy(viewer), lastSeenBy(viewer))
                .flatMap(Optional::stream)
                .flatMap(pair -> pair.both().stream());
        return Stream.concat(followed(viewer).stream(), paired).toList();
    }

    private Optional<Entrant> holderOf(int slots, int row) {
        int residue = Integer.reverse(row) >>> (Integer.numberOfLeadingZeros(slots) + 1);
        List<Entrant> reached = board.players().stream()
                .filter(player -> player.lot() % slots == residue)
                .filter(player -> player.isIn() || (slots > 1 && player.points() >= Knockout.depth(slots / 2)))
                .toList();
        return reached.size() == 1 && slots >= Math.min(width, stillIn.size())
                ? Optional.of(reached.get(0))
                : Optional.empty();
    }

    private Optional<Entrant> followed(Optional<Entrant> viewer) {
        return viewer.filter(Entrant::plays).map(own -> own.isIn() ? own : championOf(own));
    }

    private Stream<Pair> openPairs() {
        return asPairs(stillIn, width).stream();
    }

    private static List<Pair> asPairs(List<Entrant> entrants, int width) {
        return Knockout.pairs(entrants, width).stream()
                .map(two -> new Pair(two.get(0), two.get(1)))
                .toList();
    }
}
