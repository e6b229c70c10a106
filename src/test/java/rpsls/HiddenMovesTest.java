package rpsls;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.vaadin.flow.component.html.Div;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import rpsls.match.MatchChanged;
import rpsls.opponent.habit.SecretHabit;
import rpsls.room.game.RoomGame;
import rpsls.rules.Move;
import rpsls.rules.Result;
import rpsls.storage.Sql;

/**
 * No view can get at a pending move. A view is any class that touches a Vaadin component. It can reach the classes that
 * it names, and from those whatever their members that are not private give out, and so on. {@link SecretsTest} covers the secrets that have no type of their own.
 */
class HiddenMovesTest {

    /** The move itself, a room's game with its hidden throws, a habit that is still secret, and SQL, which could read them. */
    private static final Set<String> FORBIDDEN = Set.of(
            Move.class.getName(),
            RoomGame.class.getName(),
            SecretHabit.class.getName(),
            Sql.class.getName(),
            JdbcClient.class.getName());

    @Test
    void noViewCanReachAPendingMove() {
        List<JavaClass> views = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("rpsls").stream()
                        .filter(HiddenMovesTest::isView)
                        .toList();

        assertThat(views)
                .extracting(JavaClass::getSimpleName)
                .contains("GameView", "DuelView", "DuelBoard", "Board", "RoomBoard", "RivalView");
        for (JavaClass view : views) {
            assertThat(reachedFrom(view).stream().filter(FORBIDDEN::contains))
                    .as(view.getName())
                    .isEmpty();
        }
    }

    interface LeakyService {
        Result<MatchChanged> play();
    }

    static final class LeakyView extends Div {
        LeakyService service;
    }

    @Test
    void aViewWhoseServiceHandsOutAStoredMatchIsFoundOut() {
        JavaClass view = new ClassFileImporter().importPackages("rpsls").get(LeakyView.class);

        assertThat(isView(view)).isTrue();
        assertThat(reachedFrom(view)).contains(Move.class.getName());
    }

    private static boolean isView(JavaClass type) {
        return type.getDirectDependenciesFromSelf().stream()
                .anyMatch(use -> use.getTargetClass().isAssignableTo(com.vaadin.flow.component.Component.class));
    }

    private static Set<String> reachedFrom(JavaClass view) {
        Set<String> reached = new HashSet<>();
        Deque<JavaClass> next = new ArrayDeque<>();
        view.getDirectDependenciesFromSelf().forEach(use -> next.add(use.getTargetClass()));
        while (!next.isEmpty()) {
            JavaClass type = next.remove().getBaseComponentType();
            if (reached.add(type.getName()) && type.getPackageName().startsWith("rpsls")) {
                next.addAll(type.getSubclasses());
                type.getAllMembers().stream()
                        .filter(member -> !member.getModifiers().contains(JavaModifier.PRIVATE))
                        .forEach(member -> next.addAll(givenOutBy(member)));
            }
        }
        return reached;
    }

    /** A static method can only work on what the view already has, or makes up. */
    private static Set<JavaClass> givenOutBy(JavaMember member) {
        if (member instanceof JavaMethod method && !method.getModifiers().contains(JavaModifier.STATIC)) {
            return method.getReturnType().getAllInvolvedRawTypes();
        }
        return member instanceof JavaField field ? field.getType().getAllInvolvedRawTypes() : Set.of();
    }
}
