package keywright.language.diagnostics;

import java.util.List;

/**
 * The function in which a statement failed.
 *
 * @param function its name, or the sign of an operator
 */
public record FailedCall(String keyspace, String function, List<String> argumentTypes) {}
