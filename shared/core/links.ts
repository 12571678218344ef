/** A link copied out of a sentence often brings the sentence's punctuation with it. */
export const withoutEndPunctuation = (link: string): string => link.replace(/([.,;:!)\]'">]|%22|%29|%3E)+$/i, "");
