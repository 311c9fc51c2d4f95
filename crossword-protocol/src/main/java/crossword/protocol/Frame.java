package crossword.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** One message: on the wire, a JSON object with a {@code type}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface Frame permits ClientFrame, ServerFrame {}
