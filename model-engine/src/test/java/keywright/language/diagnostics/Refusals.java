package keywright.language.diagnostics;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Assertions on what is refused. */
public final class Refusals {
    private Refusals() {}

    /** Asserts that the work is refused with the code. What the message must name can be chained on. */
    public static AbstractThrowableAssert<?, Refusal> assertRefused(ErrorCode code, ThrowingCallable work) {
        Refusal refusal =
                assertThatExceptionOfType(Refusal.class).isThrownBy(work).actual();
        return Assertions.assertThat(refusal).returns(code, Refusal::code);
    }
}
