package rpsls.support;

import static com.github.mvysny.kaributesting.v10.LocatorJ._click;
import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.mvysny.fakeservlet.FakeRequest;
import com.github.mvysny.kaributesting.v10.ElementUtilsKt;
import com.github.mvysny.kaributesting.v10.MockVaadin;
import com.github.mvysny.kaributesting.v10.Routes;
import com.github.mvysny.kaributesting.v10.TestingLifecycleHookKt;
import com.github.mvysny.kaributesting.v10.spring.MockSpringServlet;
import com.vaadin.flow.component.ClickNotifier;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.PollEvent;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.dom.DomEvent;
import com.vaadin.flow.dom.Element;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.server.VaadinService;
import com.vaadin.flow.server.VaadinServletRequest;
import elemental.json.Json;
import elemental.json.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.test.util.ReflectionTestUtils;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.MvcResult;
import org.springframework.test.web.servlet.request.MockHttpServletRequestBuilder;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.web.context.WebApplicationContext;
import rpsls.board.EventData;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.player.BrowserId;
import rpsls.player.PlayerCookie;
import rpsls.player.PlayerId;
import rpsls.rules.Weapon;
import rpsls.shell.Page;
import rpsls.ui.Address;
import rpsls.ui.Choices;
import rpsls.ui.Markup;

/** The base of view tests: a browser session, without the browser, that looks things up and clicks as a player would. */
public abstract class ViewTest extends StorageTest {

    private static final Routes ROUTES = new Routes().autoDiscoverViews("rpsls");

    @Autowired
    private WebApplicationContext context;

    private long browserTime;

    @BeforeEach
    void openBrowser() {

        openSessionOf(player);
    }

    @AfterEach
    void closeBrowser() {
        MockVaadin.tearDown();
    }

    /** Drops the session, as expiry or a restart does, and opens the front page in a new one. */
    protected void openSessionOf(PlayerId who) {
        openSessionOf(who, new BrowserId(who.text()));
    }

    /** Opens the front page in a new session of one of a player's browsers. */
    protected void openSessionOf(PlayerId who, BrowserId browser) {
        MockVaadin.tearDown();
        MockVaadin.INSTANCE.setMockRequestFactory(session -> {
            FakeRequest request = new FakeRequest(session);
            request.setAttribute(PlayerCookie.ATTRIBUTE, who);
            request.setAttribute(PlayerCookie.BROWSER, browser);
            return request;
        });
        MockVaadin.setup(UI::new, new MockSpringServlet(ROUTES, context, UI::new));
    }

    protected static void open(String address) {
        Location location = new Location(address);
        UI.getCurrent().navigate(location.getPath(), location.getQueryParameters());
        TestingLifecycleHookKt.getTestingLifecycleHook().awaitBeforeLookup();
    }

    /** Builds a page as a request for its HTML does, which is to change nothing. */
    protected static void buildFirstScreen(Class<? extends Page<?>> page) {
        Page<?> view = VaadinService.getCurrent().getInstantiator().createComponent(page);
        Boolean shown =
                ReflectionTestUtils.invokeMethod(view, "showUpcoming", new Address(page, "", QueryParameters.empty()));
        assertThat(shown).isTrue();
    }

    protected static Component find(String id) {
        return _get(Component.class, spec -> spec.withId(id));
    }

    protected static boolean isShown(String id) {
        return !_find(Component.class, spec -> spec.withId(id)).isEmpty();
    }

    protected static String text(String id) {
        return visibleText(find(id).getElement());
    }

    /** All the text that can be seen under the toolbar, but for the labels in pictures. */
    protected static String pageText() {
        return visibleText(_get(Main.class).getElement());
    }

    protected static String visibleText(Element element) {

        if (element.hasProperty("innerText")) {
            return element.getProperty("innerText");
        }
        if (element.getComponent().filter(Markup.class::isInstance).isPresent()) {
            return Jsoup.parse(element.getProperty("innerHTML", "")).text();
        }
        if (element.isTextNode()) {
            return element.getText();
        }
        return element.isVisible()
                ? element.getChildren().map(ViewTest::visibleText).collect(joining())
                : "";
    }

    /** The text that a Share button passes on. */
    protected static String shared(String id) {
        return find(id).getElement().getAttribute("data-share");
    }

    protected static String hook(String name) {
        return find(isShown("room") ? "room" : "board").getElement().getAttribute("data-" + name);
    }

    protected static List<String> notices() {
        return _find(Notification.class).stream()
                .map(notice -> notice.getElement().getProperty("text"))
                .toList();
    }

    /** Clicks a button that needs nothing from the browser's event. */
    protected static void tap(String id) {
        if (find(id) instanceof ClickNotifier<?> button) {
            _click(button);
        } else {
            fire(find(id).getElement(), "click", Json.createObject());
        }
    }

    /** A deliberate click, a second after the one before. */
    protected void click(String id) {
        fire(find(id).getElement(), "click", eventAfter(1000));
    }

    /** Clicks a button that asks first, and says yes. */
    protected void clickAndConfirm(String id) {
        click(id);
        tap("confirm");
    }

    /** What the script says of the browser from now on. */
    protected static void sendHeader(String name, String value) {
        ((FakeRequest) VaadinServletRequest.getCurrent().getRequest())
                .getHeaders()
                .put(name, List.of(value));
    }

    /** By the toolbar's link. */
    protected static void openRules() {
        JsonObject click = Json.createObject();
        click.put("!event.ctrlKey && !event.metaKey && !event.shiftKey", true);
        fire(
                _get(
                                Anchor.class,
                                spec -> spec.withPredicate(
                                        link -> link.getHref().equals("rules")))
                        .getElement(),
                "click",
                click);
    }

    /** What the script reports of the tab, such as {@code tab-hide}. */
    protected static void report(String event) {
        fire(UI.getCurrent().getElement(), event, Json.createObject());
    }

    /** A key that the page listens for under the given filter. */
    protected static void pressKey(String filter, String key) {
        JsonObject event = Json.createObject();
        event.put("event.key", key);
        event.put(filter, true);
        fire(UI.getCurrent().getElement(), "keydown", event);
    }

    /** The browser's regular poll. */
    protected static void pulse() {
        ComponentUtil.fireEvent(UI.getCurrent(), new PollEvent(UI.getCurrent(), true));
    }

    /** Goes through Forget me, whose answer is a plain form. */
    protected void forgetMe(PlayerId who) throws Exception {
        openSessionOf(who);
        open("stats/forget");
        assertThat(submitForgetMe(who, find("confirm-forget").getElement().getAttribute("value"))
                        .getRedirectedUrl())
                .startsWith("forgotten?receipt=");
    }

    protected MockHttpServletResponse submitForgetMe(PlayerId who, String token) throws Exception {
        return request(who, MockMvcRequestBuilders.post("/stats/erase").param("token", token));
    }

    /** A request from a player's browser that goes to Spring and not to Vaadin. */
    protected MockHttpServletResponse request(PlayerId who, MockHttpServletRequestBuilder request) throws Exception {
        MockMvc server = MockMvcBuilders.webAppContextSetup(context).build();
        MvcResult result = server.perform(request.requestAttr(PlayerCookie.ATTRIBUTE, who)
                        .requestAttr(PlayerCookie.BROWSER, new BrowserId(who.text())))
                .andReturn();
        if (result.getRequest().isAsyncStarted()) {
            server.perform(MockMvcRequestBuilders.asyncDispatch(result));
        }
        return result.getResponse();
    }

    /** Polls until a change that was made elsewhere has reached the page. */
    protected static void eventually(ThrowingRunnable check) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .untilAsserted(() -> {
                    MockVaadin.clientRoundtrip();
                    pulse();
                    check.run();
                });
    }

    /** What the browser would send with an event that happens now, this long after the last one. */
    protected JsonObject eventAfter(int millis) {
        browserTime += millis;
        return Json.parse(EventData.click(browserTime, hook("match"), Integer.parseInt(hook("rounds"))));
    }

    protected static void fire(Element element, String type, JsonObject data) {
        ElementUtilsKt._fireDomEvent(element, new DomEvent(element, type, data));
    }

    /** Starts a new match against Random, whose first throws will be these. */
    protected void computerWillThrow(Weapon... weapons) {
        dice.load(Stream.of(weapons).mapToInt(Weapon::position));
        startOver();
    }

    /** Starts a new match against Random, and throws one weapon against each of the computer's. */
    protected void play(Weapon yours, Weapon... computers) {
        computerWillThrow(computers);
        Stream.of(computers).forEach(round -> click(yours.slug()));
    }

    protected static void startOver() {
        tap("options");
        tap("new-match");
    }

    /** The settings of the solo match, as the board and its options show them. */
    protected static List<String> soloSettings() {
        tap("options");
        List<String> pressed = Stream.concat(
                        opponentTabs(), _find(NativeButton.class).stream().map(Component::getElement))
                .filter(option -> "true".equals(option.getAttribute("aria-pressed")))
                .map(option -> option.getAttribute("id"))
                .toList();
        _get(Dialog.class).close();
        return pressed;
    }

    protected static Stream<Element> opponentTabs() {
        return _get(Div.class, spec -> spec.withClasses("opponents"))
                .getElement()
                .getChildren();
    }

    protected void pickOpponent(OpponentKind kind) {
        opponentTabs()
                .filter(tab -> tab.getAttribute("id").equals("opponent-" + kind.slug()))
                .forEach(tab -> fire(tab, "click", eventAfter(1000)));
    }

    protected static MatchId matchOnShow() {
        return new MatchId(hook("match"));
    }

    /** Picks from a row of options, by its label. */
    @SuppressWarnings("unchecked")
    protected static void choose(String label, Object option) {
        _setValue((Choices<Object>) _get(Choices.class, spec -> spec.withLabel(label)), option);
    }
}
