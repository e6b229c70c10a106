package rpsls.ui;

/** What a browser sends with a click on the board. */
public final class EventData {

    private EventData() {}

    public static String click(long time, String matchId, int rounds) {
        return "{\"" + Intentions.TIME + "\":" + time + ",\"" + Intentions.MATCH + "\":\"" + matchId + "\",\""
                + Intentions.ROUNDS + "\":\"" + rounds + "\"}";
    }
}
