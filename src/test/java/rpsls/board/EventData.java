package rpsls.board;

/** What a browser sends with a click on the board. */
public final class EventData {
    private EventData() {}

    public static String click(long time, String matchId, int rounds) {
        return "{\"" + PressGuard.TIME + "\":" + time + ",\"" + PressGuard.MATCH + "\":\"" + matchId + "\",\""
                + PressGuard.ROUNDS + "\":\"" + rounds + "\"}";
    }
}
