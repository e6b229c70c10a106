package bare;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** The benchmark's baseline: Spring Boot, Vaadin and one button. It lies outside {@code rpsls} so that no scan finds it. */
@SpringBootApplication(proxyBeanMethods = false)
public class BareApp {

    public static void main(String[] args) {
        SpringApplication.run(BareApp.class, args);
    }

    @Route("")
    public static final class OneButton extends Div {

        private int clicks;

        public OneButton() {
            Span count = new Span("0");
            Button button = new Button("Click", click -> count.setText("clicks " + ++clicks));
            button.setId("button");
            add(button, count);
        }
    }
}
