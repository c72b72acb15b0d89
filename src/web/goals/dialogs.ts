// What the dialogs of the goals screen hold. It is fetched apart from the page.
import './dialogs.css';

export { Export } from './export.tsx';
export { GoalForm } from './goal-form.tsx';
export { History } from './history.tsx';
export { Import } from './import.tsx';
