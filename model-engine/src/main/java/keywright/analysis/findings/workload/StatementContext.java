package keywright.analysis.findings.workload;

import keywright.language.schema.Schema;

/**
 * What surrounds a statement.
 *
 * @param schema as it stands when the statement runs
 */
public record StatementContext(Schema schema, ClientSettings client, ApplicationWrites writes) {}
