// What the server says about a game. web/routes/play.py and contests.py describe each field.

/**
 * @typedef {{ key: string, name: string, box: number[], number: number | null, attempt: string | null }} Spot
 * @typedef {{ title: string, role: string, owner: string | null, width: number, height: number, svg: string, spots: Spot[] }} Picture
 * @typedef {{ moves: string[], gestures: string[][], pencil: boolean }} Offer
 * @typedef {{ puzzle: string, link: Record<string, import("../../api.js").Value>, fresh: string[], notes: string[], caption: string, how: string, check: string | null, has_hidden_stock: boolean, is_over: boolean, ending: string, pictures: Picture[], offers: Offer[], rules: string[], against: Against | null }} Table
 * @typedef {{ name: string, holds: number | null, total: number, is_to_move: boolean }} Player
 * @typedef {{ game: string, title: string, players: Player[], turns: string[], news: number, fresh: string[], reply: string | null, is_stop: boolean, outcome: string[], has_won: boolean, has_review: boolean, record: string | null, next: string | null }} Against
 * @typedef {{ lines: string[], marked: string[], wrong: string[], moves: string[], back: number, action: string, status: string | null, offers_look_back: boolean }} Stage
 */

export {};
