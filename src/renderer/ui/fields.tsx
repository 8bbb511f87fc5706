import { useId, type ComponentProps, type ReactNode } from 'react';

interface FieldProps<Value> {
  label: string;
  hint?: ReactNode;
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}
type Native<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'value' | 'onChange'>;

interface FrameProps {
  label: string;
  hint?: ReactNode;
  /** Shown at the end of the label's line. */
  reading?: string;
  children: (control: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

function Field({ label, hint, reading, children }: FrameProps) {
  const id = useId();
  return (
    <div className="field">
      <div className="field-head">
        <label htmlFor={id}>{label}</label>
        {reading && <span aria-hidden="true">{reading}</span>}
      </div>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  onChange,
  ...rest
}: FieldProps<string> & Native<'input'>) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          autoComplete="off"
          spellCheck={false}
          {...control}
          {...rest}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  onChange,
  ...rest
}: FieldProps<string> & Native<'textarea'>) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <textarea
          rows={3}
          {...control}
          {...rest}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

interface SelectProps<Value> extends FieldProps<Value> {
  options: readonly (readonly [value: Value, text: string])[];
}

export function Select<Value>({
  label,
  hint,
  value,
  options,
  onChange,
  disabled,
}: SelectProps<Value>) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <select
          {...control}
          disabled={disabled}
          value={options.findIndex(([option]) => option === value)}
          onChange={(event) => onChange(options[event.target.selectedIndex][0])}
        >
          {options.map(([, text], index) => (
            <option key={index} value={index}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: number;
  /** The value as it is read out, with its unit. */
  text: string;
}

export function Slider({ label, hint, text, onChange, ...rest }: SliderProps) {
  return (
    <Field label={label} hint={hint} reading={text}>
      {(control) => (
        <input
          type="range"
          aria-valuetext={text}
          {...control}
          {...rest}
          onChange={(event) => onChange(event.target.valueAsNumber)}
        />
      )}
    </Field>
  );
}

export function Toggle({ label, value, onChange, disabled }: Omit<FieldProps<boolean>, 'hint'>) {
  return (
    <label className="choice">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}
