/** Latin letters, punctuation, arrows and box drawing. Each is one column wide, and joins with no other. */
export const narrow = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u21ff\u2500-\u25fc]*$/;
