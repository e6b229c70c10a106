package rpsls.board;

import elemental.json.JsonObject;

/** What a browser sends with a click or a key on the board. */
public final class EventData {

    private EventData() {}

    public static String click(long time, String matchId, int rounds) {
        return "{\"" + DoubleClickGuard.TIME + "\":" + time + ",\"" + DoubleClickGuard.MATCH + "\":\"" + matchId
                + "\",\"" + DoubleClickGuard.ROUNDS + "\":\"" + rounds + "\"}";
    }

    public static JsonObject withKey(JsonObject event, String digit) {
        event.put(WeaponGrid.DIGIT, digit);
        event.put(WeaponGrid.THROWING_KEY, true);
        return event;
    }
}
