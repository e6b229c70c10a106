package rpsls.storage;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** A reason not to start that the person starting the game can put right. It is reported without a stack trace. */
public final class StartupProblem extends RuntimeException {

    private final String remedy;

    public StartupProblem(String description, String remedy) {
        super(description);
        this.remedy = remedy;
    }

    public StartupProblem(String description, String remedy, Throwable cause) {
        super(description, cause);
        this.remedy = remedy;
    }

    /** Registered in {@code META-INF/spring.factories}. */
    static final class Analyzer extends AbstractFailureAnalyzer<StartupProblem> {

        @Override
        protected FailureAnalysis analyze(Throwable failure, StartupProblem problem) {
            return new FailureAnalysis(problem.getMessage(), problem.remedy, problem);
        }
    }
}
