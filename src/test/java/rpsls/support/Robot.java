package rpsls.support;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import rpsls.board.EventData;
import rpsls.rules.Weapon;

/** A browser tab reduced to Vaadin's protocol: it opens a page, and clicks buttons by their ids. */
public final class Robot {

    private static final Pattern COOKIE = Pattern.compile("Set-Cookie: ([^=]+)=([^;]*)");
    private static final Pattern BUTTON =
            Pattern.compile("\\{\"node\":(\\d+),\"type\":\"put\",\"key\":\"id\",\"feat\":3,\"value\":\"([a-z0-9-]+)\"");
    private static final Pattern SYNC_ID = Pattern.compile("\"syncId\":(\\d+)");
    private static final Pattern POLL = Pattern.compile("\"pollInterval\",\"feat\":\\d+,\"value\":(-?\\d+)");

    private final Map<String, String> cookies = new LinkedHashMap<>();
    private final Map<String, String> nodes = new ConcurrentHashMap<>();
    private String headers = "";
    private String address;
    private String csrfToken;
    private int clientId;
    private int syncId;
    private long browserTime;
    private String matchId = "";
    private volatile int rounds;
    private String pushAddress;
    private String pushTracking;
    private String lastPushed = "0";
    private int pollMillis;

    /** Opens a page in a new tab, and returns the last reply: the page's content, or the refusal. */
    public Wire.Reply open(Wire wire, String path, String query) {
        Wire.Reply init = wire.get("/?v-r=init&location=", headers);
        if (init.status() != 200) {
            return init;
        }
        keepCookies(init);
        address = "/?v-r=uidl&v-uiId=" + first("\"v-uiId\":(\\d+)", init.body());
        csrfToken = first("\"Vaadin-Security-Key\":\"([^\"]+)", init.body());
        pushAddress =
                "/VAADIN/push?v-r=push&v-uiId=%s&v-pushId=%s&X-Atmosphere-Transport=long-polling&X-Atmosphere-Framework=4.0.1&X-atmo-protocol=true&X-Atmosphere-tracking-id="
                        .formatted(
                                first("\"v-uiId\":(\\d+)", init.body()),
                                first("\"Vaadin-Push-ID\":\"([^\"]+)", init.body()));
        pushTracking = null;
        pollMillis = -1;
        clientId = 0;
        syncId = 0;
        return read(send(
                wire,
                "1",
                "ui-navigate",
                "{\"route\":\"%s\",\"query\":\"%s\",\"appShellTitle\":\"\",\"historyState\":{},\"trigger\":\"\"}"
                        .formatted(path, query)));
    }

    public void keepCookies(Wire.Reply reply) {
        COOKIE.matcher(reply.headers()).results().forEach(cookie -> cookies.put(cookie.group(1), cookie.group(2)));
        headers = cookies.entrySet().stream().map(Object::toString).collect(joining("; ", "Cookie: ", "\r\n"));
    }

    /** Another tab of the same browser, which has yet to open a page. */
    public Robot newTab() {
        Robot tab = new Robot();
        tab.cookies.putAll(cookies);
        tab.headers = headers;
        return tab;
    }

    /** Closes the tab, with the beacon that a browser sends. */
    public void leave(Wire wire) {
        wire.post(
                address,
                headers,
                "{\"csrfToken\":\"" + csrfToken + "\",\"rpc\":[],\"syncId\":-1,\"clientId\":" + clientId
                        + ",\"UNLOAD\":true}");
    }

    public Wire.Reply click(Wire wire, String id) {
        browserTime += 1000;
        return send(wire, nodes.get(id), "click", EventData.click(browserTime, matchId, rounds));
    }

    /** A click that may bring new buttons. Looking for those would slow a load of throws down. */
    public Wire.Reply press(Wire wire, String id) {
        return read(click(wire, id));
    }

    /** Fills a field in, with a text that needs no escaping. */
    public void type(Wire wire, String id, String text) {
        send(
                wire,
                "{\"type\":\"mSync\",\"node\":%s,\"feature\":1,\"property\":\"value\",\"value\":\"%s\"}"
                        .formatted(nodes.get(id), text));
    }

    /** How often the page has been told to poll, if at all. */
    public Optional<Duration> pace() {
        return pollMillis > 0 ? Optional.of(Duration.ofMillis(pollMillis)) : Optional.empty();
    }

    public Wire.Reply poll(Wire wire) {
        return read(send(wire, "1", "ui-poll", "{}"));
    }

    /** Holds a long poll until the server pushes something, or ends it. */
    public Wire.Reply awaitPush(Wire wire) {
        if (pushTracking == null) {
            pushTracking = first(
                    "([0-9a-f-]{36})", wire.get(pushAddress + "0", headers).body());
        }
        Wire.Reply pushed =
                wire.get(pushAddress + pushTracking + "&X-Vaadin-LastSeenServerSyncId=" + lastPushed, headers);
        SYNC_ID.matcher(pushed.body()).results().forEach(id -> lastPushed = id.group(1));
        return read(readHooks(pushed));
    }

    private Wire.Reply read(Wire.Reply reply) {
        BUTTON.matcher(reply.body()).results().forEach(button -> nodes.put(button.group(2), button.group(1)));
        POLL.matcher(reply.body()).results().forEach(pace -> pollMillis = Integer.parseInt(pace.group(1)));
        return reply;
    }

    /** Throws a weapon, and fails unless the server acknowledges the round. */
    public Wire.Reply play(Wire wire, Weapon weapon) {
        int before = rounds;
        Wire.Reply reply = click(wire, weapon.slug());
        if (rounds != before + 1) {
            throw new IllegalStateException("The round was not played: " + reply);
        }
        return reply;
    }

    /** Throws Rock until the match on show is over, which cracks no daily puzzle. */
    public void playToTheEnd(Wire wire) {
        Wire.Reply reply;
        do {
            reply = play(wire, Weapon.ROCK);
        } while (!reply.body().contains("\"finished\""));
    }

    public String matchId() {
        return matchId;
    }

    /** The rounds that the server has acknowledged. */
    public int rounds() {
        return rounds;
    }

    public String cookieHeader() {
        return headers;
    }

    public Collection<String> cookieValues() {
        return cookies.values();
    }

    private Wire.Reply send(Wire wire, String node, String event, String data) {
        return send(
                wire, "{\"type\":\"event\",\"node\":" + node + ",\"event\":\"" + event + "\",\"data\":" + data + "}");
    }

    private Wire.Reply send(Wire wire, String rpc) {
        Wire.Reply reply = wire.post(
                address,
                headers,
                "{\"csrfToken\":\"" + csrfToken + "\",\"rpc\":[" + rpc + "],\"syncId\":" + syncId + ",\"clientId\":"
                        + clientId + "}");
        if (reply.status() == 200) {
            syncId++;
            clientId++;
        }
        return readHooks(reply);
    }

    private Wire.Reply readHooks(Wire.Reply reply) {
        hook(reply, "match").ifPresent(id -> matchId = id);
        hook(reply, "rounds").ifPresent(count -> rounds = Integer.parseInt(count));
        return reply;
    }

    private static Optional<String> hook(Wire.Reply reply, String name) {
        String key = "\"key\":\"data-" + name + "\",\"feat\":3,\"value\":\"";
        int at = reply.body().indexOf(key);
        return at < 0
                ? Optional.empty()
                : Optional.of(reply.body()
                        .substring(at + key.length(), reply.body().indexOf('"', at + key.length())));
    }

    public static String first(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
