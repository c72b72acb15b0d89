/** Another node changed the aggregate while a command was reading it. The command starts again. */
export class Conflict extends Error {}
