package rpsls.rules;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** What comes of an act in any game: the next state, or the reason why nothing has changed. */
public sealed interface Result<T> {

    record Accepted<T>(T value) implements Result<T> {}

    record Refused<T>(Refusal reason) implements Result<T> {}

    static <T> Result<T> of(T value) {
        return new Accepted<>(value);
    }

    static <T> Result<T> refused(Refusal reason) {
        return new Refused<>(reason);
    }

    default Optional<T> accepted() {
        return this instanceof Accepted<T> accepted ? Optional.of(accepted.value()) : Optional.empty();
    }

    /** The part that a service hands to a page, since the next state may hold secrets. */
    default Optional<Refusal> refusal() {
        return this instanceof Refused<T> refused ? Optional.of(refused.reason()) : Optional.empty();
    }

    /** Refuses a value that fails a test. */
    default Result<T> filter(Predicate<T> test, Refusal otherwise) {
        return flatMap(value -> test.test(value) ? this : refused(otherwise));
    }

    default <U> Result<U> map(Function<T, U> next) {
        return flatMap(value -> of(next.apply(value)));
    }

    default <U> Result<U> flatMap(Function<T, Result<U>> next) {
        return accepted().map(next).orElseGet(() -> refused(refusal().orElseThrow()));
    }
}
