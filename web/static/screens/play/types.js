// What the server says about a game. web/routes/play.py describes each field.

/**
 * @typedef {{ key: string, name: string, box: number[], number: number | null, attempt: string | null }} Spot
 * @typedef {{ title: string, role: string, owner: string | null, width: number, height: number, svg: string, spots: Spot[] }} Picture
 * @typedef {{ moves: string[], gestures: string[][], pencil: boolean }} Offer
 * @typedef {{ puzzle: string, link: Record<string, import("../../api.js").Value>, fresh: string[], notes: string[], caption: string, how: string, check: string | null, is_over: boolean, ending: string, pictures: Picture[], offers: Offer[] }} Table
 * @typedef {{ lines: string[], marked: string[], wrong: string[], moves: string[], back: number, action: string, status: string | null }} Stage
 */

export {};
