package rpsls.browser;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import javax.imageio.ImageIO;
import rpsls.opponent.habit.Solver;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.support.Chromium;
import rpsls.support.GameServer;
import rpsls.support.Gif;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** Plays the packaged game, on loopback, to make the pictures in {@code docs/pictures}. */
public final class ManualPictures {
    private static final Path FOLDER = Path.of("docs", "pictures");
    private static final int FILM_WIDTH = 900;
    private static final int FILM_HEIGHT = 660;
    private static final Duration FRAME = Duration.ofMillis(60);
    private static final List<String> CLASSMATES = List.of(
            "Ben", "Cleo", "Dev", "Eva", "Finn", "Gita", "Hugo", "Ines", "Jun", "Kofi", "Lena", "Max", "Nia", "Omar",
            "Pia");

    private final GameServer server;
    private final Browser browser;

    private ManualPictures(GameServer server, Browser browser) {
        this.server = server;
        this.browser = browser;
    }

    public static void main(String[] args) throws IOException {
        Files.createDirectories(FOLDER);
        try (GameServer server =
                        new GameServer(GameServer.JAR, List.of("--rpsls.public-url=https://play.example.org")).start();
                Playwright driver = Chromium.driver()) {
            ManualPictures pictures = new ManualPictures(server, Chromium.launch(driver));
            pictures.film();
            pictures.board();
            pictures.ladder();
            pictures.puzzle();
            pictures.knockout();
        }
    }

    /** The page's clock is stopped and moved on by hand, so the film is as smooth on a slow machine as on a quick one. */
    private void film() throws IOException {
        Tab tab = open(screen(FILM_WIDTH, FILM_HEIGHT, ColorScheme.DARK), "?opponent=mind-reader&format=first-to-3");
        Gif gif = new Gif(FILM_WIDTH, FILM_HEIGHT);
        awaitRest(tab);
        gif.add(nextFrame(tab), Duration.ofSeconds(1));

        // Vaadin's loading bar would stop with the clock, and stay in the film.
        tab.page().addStyleTag(new Page.AddStyleTagOptions().setContent(".v-loading-indicator { visibility: hidden }"));
        JsonObject stopped = new JsonObject();
        stopped.addProperty("playbackRate", 0);
        tab.page().context().newCDPSession(tab.page()).send("Animation.setPlaybackRate", stopped);
        for (boolean wins : List.of(true, false, true, true)) {
            throwKnowingly(tab, wins);
            boolean over = tab.hook("state").equals("finished");
            for (int frame = 0; frame < (over ? 45 : 16); frame++) {
                gif.add(nextFrame(tab), FRAME);
            }
            gif.add(nextFrame(tab), Duration.ofSeconds(over ? 2 : 1));
        }
        gif.write(FOLDER.resolve("match.gif"));
    }

    private static BufferedImage nextFrame(Tab tab) throws IOException {
        tab.page().evaluate("step => document.getAnimations().forEach(motion => motion.currentTime += step)", (int)
                FRAME.toMillis());
        return ImageIO.read(new ByteArrayInputStream(tab.page().screenshot()));
    }

    private void board() {
        Tab tab = open(phone(ColorScheme.LIGHT), "?opponent=mind-reader");
        List.of(true, false, false, true, true).forEach(wins -> throwKnowingly(tab, wins));
        save(tab, "board");
    }

    /** Looks the computer's sealed move up in the database, so that a match goes as the picture needs. */
    private void throwKnowingly(Tab tab, boolean toWin) {
        Weapon sealed = server.database()
                .sql("select pending_weapon from matches where id = ?")
                .param(tab.hook("match"))
                .query(Weapon.class)
                .single();
        tab.play(Variant.LIZARD_SPOCK.at(sealed.position() + (toWin ? 1 : 2)).slug());
        tab.page().mouse().move(0, 0);
    }

    private void ladder() {
        Tab tab = open(phone(ColorScheme.DARK), "ladder");
        for (int rival = 1; rival <= 5; rival++) {
            tab.click("#next-rival");
            crack(tab);
        }
        save(Tab.open(tab.page().context(), server.url() + "ladder"), "ladder");
    }

    private void puzzle() {
        Tab tab = open(phone(ColorScheme.LIGHT), "daily");
        crack(tab);
        save(tab, "puzzle");
    }

    private static void crack(Tab tab) {
        tab.waitFor("#board[data-rounds='0']");
        List<Round> played = new ArrayList<>();
        while (tab.hook("state").equals("choosing")) {
            Weapon own = Solver.next(played);
            tab.play(own.slug());
            played.add(new Round(own, Weapon.valueOf(tab.hook("opponent").toUpperCase(Locale.ROOT))));
        }
    }

    /** Sixteen play until the quarter-finals. The one on the phone wins at once, while the other pairs draw. */
    private void knockout() {
        Tab host = open(screen(1280, 720, ColorScheme.DARK), "room?goal=knockout");
        host.click("#create-room");
        String room = Robot.first("(room/\\w+)", host.text("#room-link"));
        host.click("#leave");
        Tab amy = open(phone(ColorScheme.DARK), room);
        amy.page().fill("#name input", "Amy");
        amy.click("#join");

        try (Wire wire = new Wire(server.port())) {
            List<Robot> classmates =
                    CLASSMATES.stream().map(name -> join(wire, room, name)).toList();
            host.waitFor("#room[data-players='16']");
            host.click("#start");
            amy.click("#paper");
            classmates.forEach(robot -> takePart(wire, robot, room, 0, Weapon.ROCK));
            amy.waitForRounds(1);
            save(amy, "room");

            Random random = new Random();
            for (int revealed = 1; !host.hook("left").equals("8"); revealed++) {
                for (Robot robot : classmates) {
                    takePart(wire, robot, room, revealed, Variant.LIZARD_SPOCK.at(random.nextInt(5)));
                }
                host.waitForRounds(revealed + 1);
            }
            classmates.stream().limit(10).forEach(robot -> takePart(wire, robot, room, host.rounds(), Weapon.SPOCK));
        }
        save(host, "big-screen");
    }

    /** Throws or cheers, if the robot has a part in the round that follows so many. */
    private static void takePart(Wire wire, Robot robot, String room, int revealed, Weapon weapon) {
        robot.leave(wire);
        String page = robot.open(wire, room, "").body();
        if (robot.rounds() == revealed && page.contains("\"choosing\"")) {
            robot.click(wire, weapon.slug());
        } else if (robot.rounds() == revealed && page.contains("\"out\"")) {
            robot.click(wire, "cheer");
        }
    }

    private static Robot join(Wire wire, String room, String name) {
        Robot robot = new Robot();
        robot.open(wire, room, "");
        robot.type(wire, "name", name);
        robot.press(wire, "join");
        return robot;
    }

    private Tab open(Browser.NewContextOptions device, String address) {
        BrowserContext player = browser.newContext(device);
        player.addInitScript(Tab.MOVABLE_CLOCK);
        return Tab.open(player, server.url() + address);
    }

    private static Browser.NewContextOptions phone(ColorScheme scheme) {
        return screen(375, 740, scheme)
                .setDeviceScaleFactor(1.5)
                .setHasTouch(true)
                .setIsMobile(true);
    }

    private static Browser.NewContextOptions screen(int width, int height, ColorScheme scheme) {
        return new Browser.NewContextOptions()
                .setViewportSize(width, height)
                .setColorScheme(scheme)
                .setLocale("en-GB");
    }

    private static void save(Tab tab, String name) {
        tab.page().mouse().move(0, 0);
        awaitRest(tab);
        tab.page().screenshot(new Page.ScreenshotOptions().setPath(FOLDER.resolve(name + ".png")));
    }

    /** Waits for the server, and for every motion that ends. */
    private static void awaitRest(Tab tab) {
        tab.settle();
        tab.page()
                .waitForFunction(
                        "document.getAnimations().every(motion => motion.playState !== 'running' || motion.effect.getTiming().iterations === Infinity)");
    }
}
