package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rpsls.board.Act;
import rpsls.board.RuleSentence;
import rpsls.rules.Variant;
import rpsls.ui.Cue;

/** How a throw looks and sounds. */
class FeelIT extends BrowserTest {

    /** Lists the pitch of every note that a page plays aloud, and counts its vibrations. */
    private static final String EAR = """
            window.notes = [];
            window.buzzes = 0;
            navigator.vibrate = () => ++buzzes;
            const setPitch = AudioParam.prototype.setValueAtTime;
            AudioParam.prototype.setValueAtTime = function (value, time) {
              if (value > 1) notes.push(value);
              return setPitch.call(this, value, time);
            }""";

    /** A cue's audible seconds, and its peak and its loudest 50 ms in decibels below full scale. */
    private static final String MEASURE = """
            async cue => {
              const rate = 44100, context = new OfflineAudioContext(1, 3 * rate, rate);
              rpsls.composeCue(context, cue);
              const wave = (await context.startRendering()).getChannelData(0).map(Math.abs);
              const audible = level => level > 0.001, decibels = level => 20 * Math.log10(level);
              const power = at => wave.slice(at, at + 2205).reduce((sum, level) => sum + level * level, 0) / 2205;
              return {
                seconds: (wave.findLastIndex(audible) - wave.findIndex(audible)) / rate,
                peak: decibels(wave.reduce((a, b) => Math.max(a, b))),
                loudest: decibels(Math.sqrt(Math.max(...Array.from({length: 290}, (_, i) => power(i * 441))))),
              };
            }""";

    /** When an act is over, and how every part of its loser then looks, leaving out the weapon's own colour and icon. */
    private static final String WATCH = """
            markup => {
              const stage = document.querySelector('main').appendChild(document.createElement('div'));
              stage.innerHTML = markup;
              const motions = stage.getAnimations({subtree: true}), loser = stage.querySelector('.hand:last-child');
              const millis = Math.max(...motions.map(motion => motion.effect.getComputedTiming().endTime));
              motions.forEach(motion => motion.finish());
              const parts = [...[loser, ...loser.children].map(part => getComputedStyle(part)), getComputedStyle(loser, '::after')];
              return {millis, pose: parts.map(part => part.transform + part.clipPath + part.maskImage).join()};
            }""";

    @Test
    void eachRuleEndsInItsOwnPoseWithinASecond() {
        Tab tab = visit("");

        List<Map<?, ?>> acts = RuleSentence.rules(Variant.LIZARD_SPOCK).stream()
                .<Map<?, ?>>map(rule -> (Map<?, ?>) tab.page().evaluate(WATCH, Act.markup(rule)))
                .toList();

        assertThat(acts)
                .hasSize(10)
                .allSatisfy(act -> assertThat(number(act, "millis")).isBetween(500.0, 999.0));
        assertThat(acts).extracting(act -> (Object) act.get("pose")).doesNotHaveDuplicates();
    }

    @Test
    void everyCueIsShortAndQuietButAudible() {
        Tab tab = visit("");

        for (Cue cue : Cue.values()) {
            Map<?, ?> sound = (Map<?, ?>) tab.page().evaluate(MEASURE, cue.slug());
            assertThat(number(sound, "seconds")).as("%s", cue).isBetween(0.05, cue == Cue.MATCH_WON ? 1.5 : 0.6);
            assertThat(number(sound, "peak")).as("%s", cue).isLessThan(-9);
            assertThat(number(sound, "loudest")).as("%s", cue).isBetween(-32.0, -18.0);
        }
    }

    @Test
    void oneTapMutesSoundAndVibrationInEveryTabOfTheBrowser() {
        BrowserContext player = listener();
        Tab tab = Tab.open(player, server().url());
        tab.waitFor("#sound[aria-pressed=true]");
        tab.play("rock");
        tab.page().waitForFunction("notes.length >= 3 && buzzes === 2");
        Tab other = Tab.open(player, server().url());

        other.click("#sound");

        tab.waitFor("#sound[aria-pressed=false]");
        tab.reload();
        tab.play("rock");
        tab.settle();
        assertThat(tab.page().getAttribute("#sound", "aria-pressed")).isEqualTo("false");
        assertThat(tab.page().evaluate("notes.length + buzzes")).isEqualTo(0);
    }

    @Test
    void aDuelThatBecomesYourMoveSoundsInAHiddenTabOnAnotherPageButNotBeforeTheFirstTap() {
        DuelTabs duel = DuelTabs.between(listener(), newPlayer(), server().url());
        Tab host = duel.host();
        host.lockIn("rock");
        host.page().navigate(server().url() + "/stats");
        host.waitFor(Tab.LIVE);
        duel.guest().play("paper");
        host.waitFor("#your-move");
        assertThat(host.page().evaluate("notes.length + buzzes")).isEqualTo(0);

        host.page().goBack();
        host.waitFor("#board");
        host.lockIn("rock");
        host.click(".toolbar [href=stats]");
        host.page().waitForURL("**/stats");
        host.page().evaluate("""
                notes.length = 0;
                Object.defineProperty(document, 'hidden', {value: true});
                document.dispatchEvent(new Event('visibilitychange'))""");
        duel.guest().play("paper");

        host.page().waitForFunction("notes.length > 0");
        assertThat(host.page().evaluate("notes")).isEqualTo(List.of(659, 880));
    }

    private BrowserContext listener() {
        BrowserContext player = newPlayer();
        player.addInitScript(EAR);
        return player;
    }

    private static double number(Map<?, ?> figures, String name) {
        return ((Number) figures.get(name)).doubleValue();
    }
}
