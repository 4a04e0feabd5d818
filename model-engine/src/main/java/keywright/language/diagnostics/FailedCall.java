package keywright.language.diagnostics;

import java.util.List;

/** The function in which a statement failed. */
public record FailedCall(String keyspace, String function, List<String> argumentTypes) {}
