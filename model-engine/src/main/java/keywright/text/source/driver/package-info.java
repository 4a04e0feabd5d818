/**
 * Writes the CQL that client libraries would send: the Java driver's builders and mappers, Spring Data, cqlengine, gocqlx and Exandra.
 */
@NullMarked
package keywright.text.source.driver;

import org.jspecify.annotations.NullMarked;
