package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rpsls.support.Robot;
import rpsls.support.Seating;
import rpsls.support.Wire;

/** Back closes a dialog, and a dialog that has closed takes up no press of Back. */
class BackIT extends BrowserTest {

    private static final String DIALOG = "vaadin-dialog-overlay[opened]";
    private static final String NO_DIALOG = "body:not(:has(vaadin-dialog-overlay)) ";

    @Test
    void backClosesADialogOnThePageThatALinkLedToAndForwardDoesNotStrandTheTab() {
        Tab tab = visit("");
        int entry = entry(tab);
        tab.click("#settings");
        tab.waitFor(DIALOG);

        tab.page().goBack();
        tab.waitFor(NO_DIALOG + "#board");
        tab.page().goForward();

        waitForEntry(tab, entry, "");
        tab.play("rock");
    }

    @Test
    void aDialogThatLeadsToAnotherTakesOnePressOfBack() {
        Tab tab = visit("rules");
        tab.click("a[href='.']");
        tab.click("#opponent-habit");
        tab.waitFor("#opponent-habit[aria-pressed=true]");
        tab.play("rock");
        int entry = entry(tab);
        tab.click("#options");
        tab.click("#give-up");
        tab.waitFor("#confirm");

        tab.page().goBack();
        tab.waitFor(NO_DIALOG + "#board[data-state=choosing]");
        waitForEntry(tab, entry, "");

        tab.page().goBack();
        tab.waitFor("main .sentences");
    }

    @Test
    void aDialogThatIsClosedByEscapeOrByAReloadLeavesNoEntry() {
        Tab tab = visit("rules");
        tab.click("a[href=stats]");
        tab.waitFor("#link-device");
        int entry = entry(tab);

        tab.click("#settings");
        tab.waitFor(DIALOG);
        tab.closeDialog();
        waitForEntry(tab, entry, "stats");

        tab.click("#settings");
        tab.click("#language-de");
        tab.waitFor("html[lang=de] " + NO_DIALOG + "#link-device");
        waitForEntry(tab, entry, "stats");

        tab.page().goBack();
        tab.waitFor("main .sentences");
    }

    @Test
    void aConfirmationThatLeadsToAnotherPageLeavesNoEntryBetweenTheTwo() {
        Robot robot = new Robot();
        try (Wire wire = new Wire(server().port())) {
            String room = Seating.room(wire, robot, "");
            Tab tab = Tab.open(browserOf(robot), server().url() + room);
            int entry = entry(tab);

            tab.click("#close-room");
            tab.click("#confirm");

            waitForEntry(tab, entry + 1, "room");
        }
    }

    @Test
    void anAddressThatChangesUnderADialogIsKeptWhenBackClosesIt() {
        DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), server().url());
        Tab host = duel.host();
        host.click("#resign");
        host.click("#confirm");
        host.click("#rematch");
        int entry = entry(host);
        host.click("#settings");
        host.waitFor(DIALOG);
        duel.guest().waitForText("Accept the rematch");
        duel.guest().click("#rematch");
        host.waitFor("[data-state=choosing]");
        assertThat(host.page().isVisible("#version")).as("the dialog stays").isTrue();

        host.page().goBack();

        host.waitFor(NO_DIALOG + "#board");
        waitForEntry(host, entry, "duel/" + host.hook("match"));
    }

    private static int entry(Tab tab) {
        return (int) tab.page().evaluate("navigation.currentEntry.index");
    }

    private static void waitForEntry(Tab tab, int index, String address) {
        tab.page()
                .waitForFunction(
                        "([index, url]) => navigation.currentEntry.index === index && location.href === url",
                        List.of(index, server().url() + address));
    }
}
