// Default replies that verbs of several families share.

export const unwelcome = "${The target} would not thank ${you} for that.";
export const nothingMore = "${You learn} nothing more.";
export const noAnswer = "${The target: does} not answer.";
