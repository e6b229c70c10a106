package rpsls.support;

import com.github.mvysny.kaributesting.v10.TestingLifecycleHook;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.internal.PendingJavaScriptInvocation;
import elemental.json.Json;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Supplier;

/** Answers the page's question about the time zone, as the script would. */
record BrowserClock(Supplier<ZoneOffset> zone) implements TestingLifecycleHook {
    private static final TestingLifecycleHook USUAL = TestingLifecycleHook.getDefault();

    @Override
    public void awaitBeforeLookup() {
        USUAL.awaitBeforeLookup();
    }

    @Override
    public void handlePendingJavascriptInvocations(List<? extends PendingJavaScriptInvocation> calls) {
        calls.forEach(this::answer);
    }

    private void answer(PendingJavaScriptInvocation call) {
        if (call.getInvocation().getExpression().contains("utcOffsetMinutes")) {
            call.complete(Json.create(zone.get().getTotalSeconds() / 60.0));
        }
    }

    @Override
    public void awaitAfterLookup() {}

    @Override
    public List<Component> getAllChildren(Component component) {
        return USUAL.getAllChildren(component);
    }

    @Override
    public String getLabel(Component component) {
        return USUAL.getLabel(component);
    }
}
