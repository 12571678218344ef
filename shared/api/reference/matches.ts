import type { DAILY_ROUTES } from "../routes/daily.ts";
import type { MATCH_ROUTES } from "../routes/matches.ts";
import { type Descriptions, IN_ROOM, type ReferenceOf } from "./describe.ts";

export const MATCH_FIELDS: Descriptions = {
  id: "It cannot be guessed. Whoever has it and may read the room can watch, and any member can take a free seat.",
  game: "The game's id.",
  gameRules: "The version of the game's rules that the match opened under.",
  playable: "It is false if the hall no longer has those rules. The match then shows nothing of the play.",
  options: "The game's options, with their defaults filled in.",
  status: `A match is \`waiting\` until its seats are taken, then \`playing\`, and then \`finished\`. A \`cancelled\` match
    moves no chips, except that whoever had left it in play keeps their loss. It is deleted after seven days, unless a
    player's history names it.`,
  cancelReason: `Why it was cancelled: its host left before the start (\`host-left\`), it waited an hour for players
    (\`unfilled\`), the owner voided it (\`voided\`), its game failed or is gone (\`fault\`), or its contest ended before it
    started (\`contest-over\`).`,
  version:
    "It rises with each change. Send it with a move. A pause of the room raises it too, but makes no move stale.",
  public: "A public match is listed by `GET /api/matches`.",
  friendly: "A friendly table takes no bids. It stays off its game's boards, unless its room has no betting.",
  room: "The id of its room.",
  contest: "The id of the contest that it is part of, or null.",
  private: `It is true in a private contest, and otherwise absent. Only the match's player and the host can then read or
    follow it. Anyone else who may read the room gets 403 \`not_seated\`.`,
  daily: "The day whose daily it is, such as `2030-01-31`, or null.",
  maxBid: "The house rule `maxBid` that it opened under.",
  payout: "The house rule `payout` that it opened under.",
  seats: "The seats that are taken. A seat's number is its index here, and seat 0 opened the match.",
  "seats.bid": "The chips that the seat stands to lose, or 0.",
  "seats.holder": "Whether the seat belongs to a person or to the house.",
  "seats.house": "It is true while the house plays the seat, as it does on autoplay.",
  "seats.left": "It is true if its player has left.",
  seatCount: "How many seats the table has.",
  seatsAwaited: "How many more people it is waiting for.",
  turn: "The seat that must move, or null. The house usually makes its moves within the request before.",
  legalMoves:
    "All that the seat on turn may send as `move`. In a game with hidden hands, only that seat's key gets them.",
  view: "What everyone may see of the game. It is null before the start.",
  seat: "The caller's seat. It is there only for a seated player's key, in a game with hidden hands.",
  seatView: "What that seat alone may see. It comes with `seat`, in a reply or in a push.",
  seatViews: "In a finished match with hidden hands, this is every seat's `seatView`.",
  scores: "Each seat's score, once a game with scores is finished. Played alone, such a game is a `draw`.",
  seq: "The number of the latest event.",
  events: "The events that a POST caused, or those later than a GET's `after`.",
  beats: "The views that came between those events, for an animation. It holds the last 100 at most.",
  "beats.seatView": "What the caller's seat alone could see then.",
  winner: "The first of `winners`, or null.",
  winners: "The winning seats.",
  draw: "A draw is neither won nor lost, and moves no chips.",
  secondsPerMove: "The countdown for each move. It is null in a started match that has none.",
  deadline: `When the countdown runs out. It is null if there is none, and while the room is paused. A passed deadline
    takes effect when any request reaches the match. The next countdown starts only then, so an outage costs a table
    one move at most. A second miss turns on autoplay, but it is forgiven once if it is found over ten seconds late,
    and the countdown then starts again. A contest still ends at its time.`,
  dueAt: `When time next changes the match: at a deadline, at a timed move of the house's, or at the end of its contest
    or its day. Read it again then.`,
  openedAt: "When it was opened.",
  startedAt: "When play began, or null.",
  endedAt: "When it was finished or cancelled, or null.",
  rematchOf: "The id of the match before it at this table, or null.",
  rematchId: "The id of the next match at this table, or null.",
  commitment: "A hash of the seed, shown from the start, so that the rolls can be checked afterwards.",
  seed: "The secret from which every roll follows. It is null until the match is over, and in a daily until its day ends.",
};

export const EVENT_FIELDS: Descriptions = {
  seq: "The event's number in its match.",
  type: "The first event is `start`, and the last is `result`. An event may have further fields, which go by its type.",
  text: "The event, told in a sentence.",
  rolls: "The dice rolled since the event before. Secret rolls are left out until the match is over.",
  seat: "In the event that opens a move, this is the seat that made it.",
  move: "The move that this event opens. A secret move is left out until the match is over.",
  by: "Whether the player or the house made that move.",
};

export const BID = `The chips to bid, from 1 to all that the player has, and no more than \`maxBid\`. Leave it out at a
  friendly table, and in a game that is not played for chips.`;

const COMPANY = {
  guests:
    "Other players who sit down in the same request, each with their key and their bid. All are seated, or nobody is.",
  house: "With `true`, the house takes the seats that are still free, and the match starts.",
};

const SAFE_TO_REPEAT = "A repeat gives 200.";

export const MATCH_REFERENCE: ReferenceOf<typeof MATCH_ROUTES & typeof DAILY_ROUTES> = {
  "POST /api/matches": {
    summary: "Open a match.",
    description: "The caller is its host, in seat 0. It starts when every seat is taken.",
    body: {
      game: "The id of a game that the room offers.",
      options: "The game's options. If the contest has options, those replace them.",
      seats: "How many seats the table has. By default it has the fewest that the game allows.",
      bid: BID,
      friendly: "With `true`, a game for chips is played without bids.",
      secondsPerMove: `The countdown for each move, from 5 to 600, or 0 for none. By default it is 60 for two or more
        people, and there is none for one. A public table with several seats cannot have 0. If the contest has a
        countdown, that replaces it.`,
      public: "With `true`, the match is listed by `GET /api/matches`.",
      contest: "The id of a contest in which to play it.",
      requestId: "A random text. The same one again gives 200 and the same match.",
      ...COMPANY,
    },
  },
  "GET /api/matches": {
    summary: "List a room's public matches.",
    query: {
      ...IN_ROOM,
      status: "`waiting` lists the matches with a free seat, and `playing` lists those in play.",
      order: `Whether the oldest or the newest come first. Matches in play are ordered by their first deadline in the main
        hall, and by when they opened in any other room.`,
    },
  },
  "GET /api/matches/{id}": {
    summary: "Read a match.",
    description: `The big screen's key reads a match of its contest. To poll, set \`after\`, and send the last \`ETag\` as
      \`If-None-Match\`. Once a second is enough.`,
    query: { after: "The last `seq` that you have. The reply has the later events, and none if this is left out." },
  },
  "GET /api/matches/{id}/events": {
    summary: "Read a match's events.",
    description: "The big screen's key reads those of a match of its contest.",
    query: { after: "Only events with a higher `seq` are listed. By default all are." },
  },
  "GET /api/matches/{id}/seats": {
    summary: "Ask whether the caller could take a seat.",
    description: "For a finished match, it answers for the rematch.",
    reply: {
      refusal: "The refusal that the caller would get whatever they bid, or null.",
      missing: "Those who have yet to sit at a rematch. Only a player of the earlier match is told.",
      "missing.obstacle": "The code of the refusal that they would get, or null.",
    },
  },
  "POST /api/matches/{id}/seats": {
    summary: "Take a seat, or seat the house.",
    description: `If there are several reasons to refuse a seat, you get the first of \`match_over\`, \`already_seated\`,
      \`match_full\`, \`not_invited\`, \`already_playing\`, \`no_chips\` and \`invalid_bid\`. A repeat of taking a seat gets
      \`already_seated\`, and a repeat of seating the house gives 200.`,
    body: {
      bid: BID,
      house: `With \`true\` and no bid, the house takes the free seats, and the match starts. The match's host may ask at
        once, and anyone seated may after two minutes.`,
    },
  },
  "POST /api/matches/{id}/moves": {
    summary: "Make a move.",
    description: `A repeat of the seat's latest move, with the same \`version\`, gives 200 and rolls nothing. A repeat of
      an earlier move gets \`stale_version\`. If several answers apply, you get the first of \`not_seated\`, a repeat's
      200, \`match_over\`, \`stale_version\`, \`not_your_turn\` and \`invalid_move\`.`,
    body: { version: "The `version` of the match as the player saw it.", move: "One of the match's `legalMoves`." },
  },
  "POST /api/matches/{id}/autoplay": {
    summary: "Hand the seat to the house.",
    description: `The bid stays in play. A match with one seat has no autoplay. ${SAFE_TO_REPEAT}`,
  },
  "POST /api/matches/{id}/resume": { summary: "Take the seat back from autoplay.", description: SAFE_TO_REPEAT },
  "POST /api/matches/{id}/leave": {
    summary: "Leave a match.",
    description: `Before the start it costs nothing, and if the match's host leaves, the match is cancelled. After the
      start it is a loss, unless the contest's format turns it into autoplay. ${SAFE_TO_REPEAT}`,
    body: { version: "If it is given, the player leaves only if the match is still at this version." },
  },
  "POST /api/matches/{id}/eject": {
    summary: "Turn a guest away before the start.",
    description: `Only the match's host may. The guest cannot sit at this table again. ${SAFE_TO_REPEAT}`,
    body: { name: "The guest's name." },
  },
  "POST /api/matches/{id}/rematch": {
    summary: "Open the same table again, or sit at it if another player has.",
    description: `The reply is the new match, whose seats are kept for those who played. A daily has no rematch.
      ${SAFE_TO_REPEAT}`,
    body: { bid: "By default the player bids the same as before.", ...COMPANY },
  },
  "POST /api/daily": {
    summary: "Open today's daily.",
    description: `It gives 201 the first time in a day, and after that 200 and the same match. The match's \`daily\` is its
      day, and its \`seed\` stays null until that day ends, at \`dueAt\`.`,
  },
  "GET /api/rooms/{id}/daily": {
    summary: "List the best scores in a day's daily.",
    query: { day: "A day such as `2030-01-31`. By default it is today.", limit: "The most standings to list." },
    reply: { today: "The room's present day, whichever day was asked for.", nextAt: "When the next day begins." },
  },
};
