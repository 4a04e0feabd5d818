/** The checks that judge what a statement of DDL does to a schema that is in use, one class each. */
@NullMarked
package keywright.analysis.findings.ddl;

import org.jspecify.annotations.NullMarked;
