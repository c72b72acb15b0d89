/** How a subscription goes on from the last event seen: the schema's `ResumeInfo`. */
export interface Resume {
  argument: string;
  argumentType: string;
  field: string;
  numberArgument?: string | null;
  newest: string | null;
}

/** Which of a schema's mutations take a key, and which of its subscriptions resume: part of `ServerInfo`. */
export interface Operations {
  mutations: readonly { name: string; takesKey: boolean }[];
  subscriptions: readonly { name: string; isPublic: boolean; resume: Resume | null }[];
}
